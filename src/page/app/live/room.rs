//! The AAID's carrier in a room: a direct connection to each device, and an offer that waits for the next.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use d4::live::{Address, MOST_DEVICES, PairingAnswer};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Hosting;
use crate::browser::camera::Camera;
use crate::browser::peer::{Peer, PeerTrouble};
use crate::browser::pipe::PipeEvent;
use crate::browser::time;

/// Two devices that can reach each other do so in a second or two.
const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// For the question about the camera, which nobody has to answer.
const MOST_WAITS: u32 = 80;

/// How the pairing of the next device stands.
#[derive(Clone, Default, PartialEq)]
pub enum Pairing {
    #[default]
    Preparing,
    /// With the offer, and whether the last device to answer could not be reached.
    Offering(String, bool),
    Connecting,
    Impossible(PeerTrouble),
}

struct Device {
    peer: Peer,
    is_open: Cell<bool>,
    /// Known from its first sound letter.
    address: Cell<Option<Address>>,
}

pub(super) struct Room {
    /// The one on offer is the last.
    devices: RefCell<Vec<Rc<Device>>>,
    hosting: Hosting,
}

impl Room {
    pub fn open(hosting: Hosting, asks_for_camera: bool) -> Rc<Self> {
        let room = Rc::new(Self { devices: RefCell::default(), hosting });
        hosting.pairing.set(Pairing::Preparing);
        let opened = room.clone();
        spawn_local(async move {
            // Browsers hide this device's address behind a name that often fails, unless the page has the camera.
            let camera = Rc::new(RefCell::new(None));
            if asks_for_camera {
                let asked = camera.clone();
                spawn_local(async move { *asked.borrow_mut() = Some(Camera::open().await) });
                for _ in (0..MOST_WAITS).take_while(|_| camera.borrow().is_none()) {
                    time::sleep(Duration::from_millis(100)).await;
                }
            }
            opened.offer(false).await;
        });
        room
    }

    pub async fn offer(self: Rc<Self>, has_failed: bool) {
        let room = Rc::downgrade(&self);
        let slot = Rc::new(RefCell::new(Weak::<Device>::new()));
        let own = slot.clone();
        let hear = move |event| {
            if let (Some(room), Some(device)) = (room.upgrade(), own.borrow().upgrade()) {
                room.hear(&device, event);
            }
        };
        let offered = async {
            let device =
                Rc::new(Device { peer: Peer::new(Box::new(hear))?, is_open: false.into(), address: None.into() });
            *slot.borrow_mut() = Rc::downgrade(&device);
            let offer = device.peer.offer().await?;
            let mut devices = self.devices.borrow_mut();
            devices.retain(|device| device.is_open.get());
            let surplus = devices.len().saturating_sub(2 * MOST_DEVICES);
            devices.drain(..surplus);
            devices.push(device);
            Ok(offer)
        };
        let pairing = offered.await.map_or_else(Pairing::Impossible, |offer| Pairing::Offering(offer, has_failed));
        // The table may have been closed meanwhile.
        if Rc::strong_count(&self) > 1 {
            self.hosting.pairing.set(pairing);
        }
    }

    /// # Errors
    /// Why this answer is of no use.
    pub fn accept(self: Rc<Self>, answer: PairingAnswer) -> Result<(), &'static str> {
        let is_awaited =
            matches!(&*self.hosting.pairing.read_untracked(), Pairing::Offering(offer, _) if answer.is_to(offer));
        let device = self.devices.borrow().last().filter(|_| is_awaited).cloned();
        let device =
            device.ok_or("That answers an earlier code. Each serves one device: have them scan the one on show.")?;
        self.hosting.pairing.set(Pairing::Connecting);
        spawn_local(async move {
            let deadline = time::now() + TIME_TO_CONNECT.as_millis() as f64;
            let is_sound = device.peer.accept(&answer.description).await.is_ok();
            while is_sound && !device.is_open.get() && time::now() < deadline {
                time::sleep(Duration::from_millis(50)).await;
            }
            self.offer(!device.is_open.get()).await;
        });
        Ok(())
    }

    fn hear(&self, device: &Rc<Device>, event: PipeEvent) {
        match event {
            PipeEvent::Opened => device.is_open.set(true),
            PipeEvent::Closed => device.is_open.set(false),
            PipeEvent::Bytes(mail) => {
                let Some(from) = self.hosting.receive(&mail) else { return };
                // A phone that has paired again has no more use for its old connection.
                self.devices
                    .borrow_mut()
                    .retain(|other| Rc::ptr_eq(other, device) || other.address.get() != Some(from));
                device.address.set(Some(from));
                self.hosting.flush();
            }
        }
    }

    pub fn send(&self, to: Address, mail: &[u8]) {
        for device in self.devices.borrow().iter().filter(|device| device.address.get() == Some(to)) {
            device.peer.pipe.send(mail);
        }
    }
}
