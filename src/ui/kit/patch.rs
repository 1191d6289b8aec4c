//! Makes [`El`] a Leptos view. Rebuilding changes only what differs, so focus, scrolling and typing survive.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use leptos::prelude::{Mountable, Render, document, queue_microtask};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Element, Event, HtmlInputElement, Node};

use super::element::{El, Handler, Spec};
use crate::browser::page;

const SVG: &str = "http://www.w3.org/2000/svg";

/// A node of the page, and the description that it was last brought in line with.
pub struct Drawn {
    node: Node,
    spec: Box<Spec>,
    children: Vec<Option<Drawn>>,
    listener: Option<Listener>,
}

/// One JavaScript function for all of an element's events, so that new handlers cost no call to the browser.
struct Listener {
    handlers: Rc<RefCell<Vec<(&'static str, Handler)>>>,
    function: Closure<dyn Fn(Event)>,
    element: Element,
}

impl Listener {
    fn new(element: &Element) -> Self {
        let handlers = Rc::<RefCell<Vec<(&'static str, Handler)>>>::default();
        let current = handlers.clone();
        let function = Closure::new(move |event: Event| {
            let (kind, handlers) = (event.type_(), current.borrow().clone());
            handlers.iter().filter(|(name, _)| *name == kind).for_each(|(_, handler)| handler(event.clone()));
        });
        Self { handlers, function, element: element.clone() }
    }

    fn update(&self, handlers: Vec<(&'static str, Handler)>) {
        let old = self.handlers.replace(handlers);
        let new = self.handlers.borrow();
        let function = self.function.as_ref().unchecked_ref();
        for (event, _) in new.iter().filter(|new| old.iter().all(|old| old.0 != new.0)) {
            _ = self.element.add_event_listener_with_callback(event, function);
        }
        for (event, _) in old.iter().filter(|old| new.iter().all(|new| old.0 != new.0)) {
            _ = self.element.remove_event_listener_with_callback(event, function);
        }
    }
}

impl Drop for Listener {
    /// A removed element can still get a late event, such as a dialog's `close`.
    fn drop(&mut self) {
        self.update(Vec::new());
    }
}

impl Drawn {
    fn new(spec: Box<Spec>, in_svg: bool) -> Self {
        if spec.tag.is_empty() {
            return Self {
                node: document().create_text_node(&spec.text).into(),
                spec,
                children: Vec::new(),
                listener: None,
            };
        }
        let in_svg = in_svg || spec.tag == "svg";
        let element = if in_svg {
            document().create_element_ns(Some(SVG), spec.tag)
        } else {
            document().create_element(spec.tag)
        };
        let element = element.expect("tags are written in the source");
        if let Some(job) = spec.on_mount {
            let element = element.clone();
            queue_microtask(move || job(&element));
        }
        let mut drawn = Self { node: element.into(), spec: Box::default(), children: Vec::new(), listener: None };
        drawn.patch(spec, in_svg);
        drawn
    }

    fn can_become(&self, spec: &Spec) -> bool {
        self.spec.tag == spec.tag
            && self.spec.key == spec.key
            && self.spec.on_mount.is_some() == spec.on_mount.is_some()
    }

    fn patch(&mut self, mut new: Box<Spec>, in_svg: bool) {
        if new.tag.is_empty() {
            if new.text != self.spec.text {
                self.node.set_node_value(Some(&new.text));
            }
        } else {
            self.patch_attributes(&new);
            if !new.handlers.is_empty() || self.listener.is_some() {
                let listener = self.listener.get_or_insert_with(|| Listener::new(self.node.unchecked_ref()));
                listener.update(mem::take(&mut new.handlers));
            }
            self.patch_children(mem::take(&mut new.children), in_svg || new.tag == "svg");
            // A select takes its value only once it has its options.
            self.patch_field(&new);
        }
        self.spec = new;
    }

    fn patch_attributes(&self, new: &Spec) {
        let (element, old) = (self.node.unchecked_ref::<Element>(), &self.spec);
        if new.class != old.class {
            _ = element.set_attribute("class", &new.class);
        }
        if new.attributes == old.attributes {
            return;
        }
        for (name, _) in old.attributes.iter().filter(|old| new.attributes.iter().all(|new| new.0 != old.0)) {
            _ = element.remove_attribute(name);
        }
        for (name, value) in new.attributes.iter().filter(|new| !old.attributes.contains(new)) {
            _ = element.set_attribute(name, value);
        }
    }

    fn patch_field(&self, new: &Spec) {
        // Text areas and selects have the same `value` property.
        let field = self.node.unchecked_ref::<HtmlInputElement>();
        if let Some(value) = &new.value
            && field.value() != *value
            && (new.value != self.spec.value || new.tag == "select" || !page::has_focus(field))
        {
            field.set_value(value);
        }
        if let Some(checked) = new.checked {
            field.set_checked(checked);
        }
    }

    fn patch_children(&mut self, new: Vec<El>, in_svg: bool) {
        let mut old = mem::take(&mut self.children);
        let mut kept = Vec::with_capacity(new.len());
        for (place, child) in new.iter().enumerate() {
            let fits = |old: &Option<Drawn>| matches!((old, &child.0), (Some(old), Some(new)) if old.can_become(new));
            let keyed = child.0.as_ref().is_some_and(|spec| spec.key != 0);
            let from = if old.get(place).is_some_and(fits) {
                Some(place)
            } else if keyed {
                old.iter().position(fits)
            } else {
                None
            };
            kept.push(from.and_then(|from| Some((from, old[from].take()?))));
        }
        old.iter_mut().flatten().for_each(|gone| self.remove(gone));

        // Each node goes after the one before it. Those still in their old order are there already.
        let (mut latest, mut previous) = (0, None::<usize>);
        let is_empty = kept.iter().all(Option::is_none);
        self.children.reserve_exact(new.len());
        for (child, kept) in new.into_iter().zip(kept) {
            let Some(spec) = child.0 else {
                self.children.push(None);
                continue;
            };
            let (drawn, in_place) = match kept {
                Some((from, mut drawn)) => {
                    drawn.patch(spec, in_svg);
                    latest = latest.max(from);
                    (drawn, from == latest)
                }
                None => (Self::new(spec, in_svg), false),
            };
            if is_empty {
                _ = self.node.append_child(&drawn.node);
            } else if !in_place {
                let before = previous.and_then(|place| self.children[place].as_ref());
                self.insert(
                    &drawn.node,
                    before.map_or_else(|| self.node.first_child(), |before| before.node.next_sibling()),
                );
            }
            previous = Some(self.children.len());
            self.children.push(Some(drawn));
        }
    }

    /// If the focus goes with the child, this element takes it, so that keyboards carry on from here.
    fn remove(&self, child: &mut Self) {
        if !child.spec.tag.is_empty() && child.node.contains(document().active_element().as_deref()) {
            let heir = self.node.clone();
            queue_microtask(move || page::catch_focus(heir.unchecked_ref()));
        }
        child.unmount();
    }

    /// Moving a node drops the focus inside it, so it is put back.
    fn insert(&self, child: &Node, before: Option<Node>) {
        let focused = document().active_element().filter(|focused| child.contains(Some(focused)));
        _ = self.node.insert_before(child, before.as_ref());
        focused.as_ref().map(page::focus);
    }
}

impl Render for El {
    type State = Drawn;

    fn build(self) -> Drawn {
        Drawn::new(self.0.unwrap_or_default(), false)
    }

    fn rebuild(self, drawn: &mut Drawn) {
        let spec = self.0.unwrap_or_default();
        if drawn.can_become(&spec) {
            return drawn.patch(spec, false);
        }
        let mut fresh = Drawn::new(spec, false);
        drawn.insert_before_this(&mut fresh);
        mem::replace(drawn, fresh).unmount();
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        self.listener = None;
        // Text nodes have the same `remove` method.
        self.node.unchecked_ref::<Element>().remove();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        _ = parent.insert_before(&self.node, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.node.parent_element().map(|parent| child.mount(&parent, Some(&self.node))).is_some()
    }

    fn elements(&self) -> Vec<Element> {
        self.node.dyn_ref::<Element>().cloned().into_iter().collect()
    }
}
