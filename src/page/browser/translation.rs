//! Living with the browser's page translation, which takes each text node out and puts a `<font>` in its place.
//! Leptos goes on writing to the node that it made, so that node has to come back as soon as it changes.

use leptos::prelude::document;
use web_sys::{Element, MutationRecord, Node, NodeList};

use super::page;

pub fn keep_text_true(root: &Element) {
    page::observe(
        root,
        false,
        Box::new(|records, _| {
            let mut translated: Vec<Node> = records
                .iter()
                .filter(|record| !named(record.added_nodes(), "FONT").is_empty())
                .filter_map(MutationRecord::target)
                .collect();
            translated.dedup();
            for parent in translated {
                let changes = || records.iter().filter(|record| record.target().as_ref() == Some(&parent));
                let fonts: Vec<Node> = changes().flat_map(|record| named(record.added_nodes(), "FONT")).collect();
                let texts = changes()
                    .flat_map(|record| named(record.removed_nodes(), "#text"))
                    .filter(|text| text.parent_node().is_none());
                // Neighbouring texts may have become one translation.
                let mut texts: Vec<Node> = texts.collect();
                for (place, font) in fonts.into_iter().enumerate().rev() {
                    stand_by(font, texts.split_off(place.min(texts.len())));
                }
            }
        }),
    );
}

fn named(nodes: NodeList, name: &str) -> Vec<Node> {
    (0..nodes.length()).filter_map(|place| nodes.get(place)).filter(|node| node.node_name() == name).collect()
}

/// Keeps the originals under a parent of their own, where Leptos can still change, remove or add beside them.
/// When it does, they take their place back, and the browser translates them again.
fn stand_by(font: Node, originals: Vec<Node>) {
    let wings = document().create_document_fragment();
    originals.iter().for_each(|text| _ = wings.append_child(text));
    let returning = wings.clone();
    page::observe(
        &wings,
        true,
        Box::new(move |_, observer| {
            observer.disconnect();
            font.parent_node().map(|parent| parent.replace_child(&returning, &font));
        }),
    );
}
