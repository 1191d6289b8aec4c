//! From a [`Tree`] to the game's types.
//!
//! serde_json can fill them directly, but compiles its parser into each one, at twice the download. Here the checks
//! are plain functions, names become numbers before a type sees them, and a mistake says which field it is in.

use std::fmt::Display;
use std::slice::Iter;

use serde::de::value::U64Deserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};
use serde::forward_to_deserialize_any;

use super::tree::Tree;

type Names = &'static [&'static str];
type Node<'t> = &'t Tree<'t>;
type Read<T> = Result<T, Mistake>;

/// Boxed to one word, since every field of every type passes it on.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
#[expect(clippy::box_collection, reason = "see above")]
pub(super) struct Mistake(Box<String>);

#[inline(never)]
fn mistake(words: &[&str]) -> Mistake {
    Mistake(Box::new(words.concat()))
}

/// Only the innermost field is named.
#[inline(never)]
fn within(field: &str, inner: Mistake) -> Mistake {
    if inner.0.starts_with('“') { inner } else { mistake(&["“", field, "” ", &inner.0]) }
}

impl de::Error for Mistake {
    fn custom<T: Display>(reason: T) -> Self {
        mistake(&["is wrong: ", &reason.to_string()])
    }

    #[inline(always)]
    fn invalid_type(_: Unexpected<'_>, _: &dyn Expected) -> Self {
        wrong()
    }

    #[inline(always)]
    fn invalid_value(_: Unexpected<'_>, _: &dyn Expected) -> Self {
        wrong()
    }

    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        wrong()
    }

    #[inline(never)]
    fn missing_field(field: &'static str) -> Self {
        mistake(&["“", field, "” is missing"])
    }

    #[inline(never)]
    fn duplicate_field(field: &'static str) -> Self {
        mistake(&["“", field, "” is there twice"])
    }
}

#[inline(never)]
fn wrong() -> Mistake {
    mistake(&["has the wrong kind of value"])
}

impl<'t> Tree<'t> {
    #[inline(never)]
    fn whole(&self, least: i64, most: i64) -> Read<i64> {
        match *self {
            Self::Whole(number) if (least..=most).contains(&number) => Ok(number),
            Self::Whole(number) => Err(mistake(&["cannot be ", &number.to_string()])),
            _ => Err(mistake(&["must be a whole number"])),
        }
    }

    #[inline(never)]
    fn text(&self) -> Read<&str> {
        if let Self::Text(text) = self { Ok(text) } else { Err(mistake(&["must be text"])) }
    }

    #[inline(never)]
    fn items(&'t self, length: Option<usize>) -> Read<Items<'t>> {
        match self {
            Self::List(items) if length.is_none_or(|length| length == items.len()) => Ok(Items(items.iter())),
            Self::List(_) => Err(mistake(&["is a list of the wrong length"])),
            _ => Err(mistake(&["must be a list"])),
        }
    }

    #[inline(never)]
    fn fields(&'t self, names: Names) -> Read<Fields<'t>> {
        let Self::Object(fields) = self else { return Err(mistake(&["must be an object"])) };
        Ok(Fields { names, rest: fields.iter(), name: "", value: self })
    }

    #[inline(never)]
    fn place_among(&self, names: Names) -> Option<usize> {
        let text = self.text().ok()?;
        names.iter().position(|name| *name == text)
    }

    /// `"name"` or `{"name": contents}`.
    #[inline(never)]
    fn variant(&'t self, names: Names) -> Read<Variant<'t>> {
        let (name, contents) = match self {
            Self::Object(fields) if fields.len() == 1 => (&fields[0].0, &fields[0].1),
            _ => (self, &Self::Null),
        };
        match name.place_among(names) {
            Some(place) => Ok(Variant(place, contents)),
            None => Err(mistake(&["cannot be “", &name.text()?.chars().take(40).collect::<String>(), "”"])),
        }
    }
}

impl<'t> Deserializer<'t> for Node<'t> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i64(self.whole(i64::MIN, i64::MAX)?)
    }

    // The game stores no fractions, maps or bytes.
    forward_to_deserialize_any! { <W: Visitor<'t>> i8 i16 i64 u8 u16 u64 f32 f64 bytes byte_buf unit unit_struct map identifier }

    fn deserialize_u32<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u32(self.whole(0, u32::MAX.into())? as u32)
    }

    fn deserialize_i32<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i32(self.whole(i32::MIN.into(), i32::MAX.into())? as i32)
    }

    fn deserialize_bool<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        if let Tree::Bool(value) = *self { visitor.visit_bool(value) } else { Err(mistake(&["must be true or false"])) }
    }

    fn deserialize_str<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_string<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_char<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        if matches!(self, Tree::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_ignored_any<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'t>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'t>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items(None)?)
    }

    fn deserialize_tuple<V: Visitor<'t>>(self, length: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items(Some(length))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'t>>(self, _: &str, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'t>>(self, _: &str, names: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_map(self.fields(names)?)
    }

    fn deserialize_enum<V: Visitor<'t>>(self, _: &str, names: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }
}

struct Items<'t>(Iter<'t, Tree<'t>>);

impl<'t> de::SeqAccess<'t> for Items<'t> {
    type Error = Mistake;

    fn next_element_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}

struct Fields<'t> {
    names: Names,
    rest: Iter<'t, (Tree<'t>, Tree<'t>)>,
    name: &'static str,
    value: Node<'t>,
}

impl Fields<'_> {
    /// Moves to the next field that the type knows, and gives its place.
    #[inline(never)]
    fn advance(&mut self) -> Option<usize> {
        let (place, value) = self.rest.find_map(|(name, value)| Some((name.place_among(self.names)?, value)))?;
        (self.name, self.value) = (self.names[place], value);
        Some(place)
    }
}

impl<'t> de::MapAccess<'t> for Fields<'t> {
    type Error = Mistake;

    #[inline(always)]
    fn next_key_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.advance().map(|place| seed.deserialize(U64Deserializer::new(place as u64))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(self.value).map_err(|inner| within(self.name, inner))
    }
}

struct Variant<'t>(usize, Node<'t>);

impl<'t> de::EnumAccess<'t> for Variant<'t> {
    type Error = Mistake;
    type Variant = Node<'t>;

    #[inline(always)]
    fn variant_seed<S: DeserializeSeed<'t>>(self, seed: S) -> Read<(S::Value, Node<'t>)> {
        Ok((seed.deserialize(U64Deserializer::new(self.0 as u64))?, self.1))
    }
}

impl<'t> de::VariantAccess<'t> for Node<'t> {
    type Error = Mistake;

    #[inline(always)]
    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'t>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'t>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'t>>(self, names: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_map(self.fields(names)?)
    }
}
