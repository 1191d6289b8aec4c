//! The little of MQTT 3.1.1 that a table needs. Nothing is retained or acknowledged: the table's own protocol does that.

use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::{PacketBuildResult, PacketBuilder, PacketData, RawPacket};
use mqtt_protocol_core::mqtt::packet::v3_1_1::{Connack, Connect, Pingreq, Publish, Suback, Subscribe};
use mqtt_protocol_core::mqtt::packet::{PacketType, SubEntry, SubOpts};
use mqtt_protocol_core::mqtt::result_code::{ConnectReturnCode, MqttError, SubackReturnCode};

use super::Address;
use super::seal::random_id;

/// A hidden tab's timers may fire only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 120;
/// Anything up to this is read and thrown away, so that a stranger's rubbish does not cost the connection.
const LARGEST_PACKET: u32 = 4_000_000;
const FITS: &str = "its parts are short and plain";

#[derive(Debug, PartialEq, Eq)]
pub enum FromBroker {
    /// Send this back.
    Say(Vec<u8>),
    /// Mail can come and go from now on.
    Ready,
    Mail(Vec<u8>),
    /// It has refused, or is no broker. Hang up.
    Broken,
}

/// One connection to one broker, listening at one address.
pub struct BrokerTalk {
    address: Address,
    packets: PacketBuilder,
}

impl BrokerTalk {
    /// With the first thing to send.
    pub fn begin(address: Address) -> (Self, Vec<u8>) {
        let hello = Connect::builder().client_id(&*format!("d4{}", random_id())).expect(FITS);
        let hello = hello.clean_session(true).keep_alive(KEEP_ALIVE_SECONDS).build().expect(FITS);
        let packets = PacketBuilder::with_maximum_packet_size(LARGEST_PACKET);
        (Self { address, packets }, hello.to_continuous_buffer())
    }

    /// A WebSocket frame may hold several packets, or part of one.
    pub fn hear(&mut self, frame: &[u8]) -> Vec<FromBroker> {
        let (mut rest, mut heard) = (Cursor::new(frame), Vec::new());
        loop {
            let read = match self.packets.feed(&mut rest) {
                PacketBuildResult::Complete(packet) => self.read(packet),
                PacketBuildResult::Incomplete => return heard,
                PacketBuildResult::Error(error) => Err(error),
            };
            match read {
                Ok(news) => heard.extend(news),
                Err(_) => return vec![FromBroker::Broken],
            }
        }
    }

    fn read(&self, packet: RawPacket) -> Result<Option<FromBroker>, MqttError> {
        let bytes = packet.data_as_slice();
        Ok(Some(match (PacketType::try_from(packet.packet_type()), &packet.data) {
            (_, PacketData::Publish(data)) => {
                FromBroker::Mail(Publish::parse(packet.flags(), data.clone())?.0.payload().as_slice().to_vec())
            }
            (Ok(PacketType::Connack), _) if Connack::parse(bytes)?.0.return_code() == ConnectReturnCode::Accepted => {
                let topic = SubEntry::new(&*self.address.topic(), SubOpts::new())?;
                FromBroker::Say(Subscribe::builder().packet_id(1).entries(vec![topic]).build()?.to_continuous_buffer())
            }
            (Ok(PacketType::Suback), _) if Suback::parse(bytes)?.0.return_codes() != [SubackReturnCode::Failure] => {
                FromBroker::Ready
            }
            (Ok(PacketType::Pingresp), _) => return Ok(None),
            _ => FromBroker::Broken,
        }))
    }
}

pub fn publish(to: Address, mail: &[u8]) -> Vec<u8> {
    Publish::builder().topic_name(&*to.topic()).expect(FITS).payload(mail).build().expect(FITS).to_continuous_buffer()
}

pub fn ping() -> Vec<u8> {
    Pingreq::new().to_continuous_buffer()
}
