//! A description of an element. It is one pointer wide and has one type, so building it takes little code.

use std::rc::Rc;

use d4::rules::Text;
use web_sys::{Element, Event};

pub(super) type Handler = Rc<dyn Fn(Event)>;

/// An element, some text, or nothing. Text is only ever set as text, so users' words cannot become markup.
#[must_use]
#[derive(Default)]
pub struct El(pub(super) Option<Box<Spec>>);

#[derive(Default)]
pub(super) struct Spec {
    /// Empty for text.
    pub tag: &'static str,
    pub text: Text,
    pub key: u64,
    pub class: Text,
    pub attributes: Vec<(&'static str, Text)>,
    pub value: Option<Text>,
    pub checked: Option<bool>,
    pub handlers: Vec<(&'static str, Handler)>,
    pub on_mount: Option<fn(&Element)>,
    pub children: Vec<El>,
}

/// `el("p.hint small")` is a `<p>` with the classes `hint` and `small`. `el(".row")` is a `<div>`.
#[inline(never)]
pub fn el(name: &'static str) -> El {
    let (tag, class) = name.split_once('.').unwrap_or((name, ""));
    El(Some(Box::new(Spec { tag: if tag.is_empty() { "div" } else { tag }, class: class.into(), ..Spec::default() })))
}

impl El {
    /// Holds a child's place, so that its siblings are not rebuilt when it appears.
    pub const NONE: Self = Self(None);

    #[inline(always)]
    fn change(mut self, change: impl FnOnce(&mut Spec)) -> Self {
        if let Some(spec) = &mut self.0 {
            change(spec);
        }
        self
    }

    /// Adds a child: an element, a string, or an `Option` of an element.
    #[inline(always)]
    pub fn child(self, child: impl Into<Self>) -> Self {
        self.push(child.into())
    }

    #[inline(never)]
    fn push(self, child: Self) -> Self {
        self.change(|spec| spec.children.push(child))
    }

    /// Adds children from an array or an iterator.
    #[inline(always)]
    pub fn with(self, children: impl IntoIterator<Item = Self>) -> Self {
        self.extend(&mut children.into_iter())
    }

    #[inline(never)]
    fn extend(mut self, children: &mut dyn Iterator<Item = Self>) -> Self {
        for child in children {
            self = self.push(child);
        }
        self
    }

    /// Adds a copy of borrowed text.
    #[inline(never)]
    pub fn text(self, text: &str) -> Self {
        self.child(text.to_owned())
    }

    #[inline(never)]
    pub fn class(self, class: &'static str) -> Self {
        self.change(|spec| {
            spec.class = if spec.class.is_empty() { class.into() } else { [&*spec.class, class].join(" ").into() }
        })
    }

    pub fn class_if(self, wanted: bool, class: &'static str) -> Self {
        if wanted { self.class(class) } else { self }
    }

    #[inline(always)]
    pub fn attr(self, name: &'static str, value: impl Into<Text>) -> Self {
        self.set(name, value.into())
    }

    #[inline(never)]
    fn set(self, name: &'static str, value: Text) -> Self {
        self.change(|spec| {
            spec.attributes.retain(|(old, _)| *old != name);
            spec.attributes.push((name, value));
        })
    }

    /// An attribute that is "true" or absent, such as `disabled` or `aria-current`.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.attr(name, "true") } else { self }
    }

    /// The accessible name.
    #[inline(always)]
    pub fn label(self, name: impl Into<Text>) -> Self {
        self.attr("aria-label", name)
    }

    /// Makes a button a toggle.
    pub fn pressed(self, on: bool) -> Self {
        self.attr("aria-pressed", if on { "true" } else { "false" })
    }

    /// An element keeps its node, and so its focus, when it moves among siblings with keys. A new key gets a new node.
    pub fn key(self, key: u64) -> Self {
        self.change(|spec| spec.key = key)
    }

    /// What a field holds. While it has the cursor, only a new value overwrites what was typed.
    pub fn value(self, value: String) -> Self {
        self.change(|spec| spec.value = Some(value.into()))
    }

    pub fn checked(self, checked: bool) -> Self {
        self.change(|spec| spec.checked = Some(checked))
    }

    #[inline(always)]
    pub fn on(self, event: &'static str, handler: impl Fn(Event) + 'static) -> Self {
        self.handle(event, Rc::new(handler))
    }

    #[inline(always)]
    pub fn on_tap(self, handler: impl Fn() + 'static) -> Self {
        self.on("click", move |_| handler())
    }

    #[inline(never)]
    fn handle(self, event: &'static str, handler: Handler) -> Self {
        self.change(|spec| spec.handlers.push((event, handler)))
    }

    /// Runs once, when the element has joined the page.
    pub fn on_mount(self, job: fn(&Element)) -> Self {
        self.change(|spec| spec.on_mount = Some(job))
    }

    /// The element if `shown`, or else nothing. For anything costly, use `shown.then(|| ...)`.
    pub fn only_if(self, shown: bool) -> Self {
        if shown { self } else { Self::NONE }
    }
}

impl From<Text> for El {
    #[inline(never)]
    fn from(text: Text) -> Self {
        Self(Some(Box::new(Spec { text, ..Spec::default() })))
    }
}

impl From<&'static str> for El {
    #[inline(never)]
    fn from(text: &'static str) -> Self {
        Text::from(text).into()
    }
}

impl From<String> for El {
    #[inline(never)]
    fn from(text: String) -> Self {
        Text::from(text).into()
    }
}

impl From<Option<El>> for El {
    fn from(maybe: Option<El>) -> Self {
        maybe.unwrap_or_default()
    }
}
