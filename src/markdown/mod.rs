//! Markdown as plain blocks, for adventures and the rules text alike.
//!
//! Nothing nests, HTML is only text, and no link or picture keeps its address, so whatever is drawn from these blocks
//! is safe to show and fetches nothing.
//!
//! ```
//! use d4::markdown::{Block, Span, read};
//!
//! let blocks = read("## The Ford\nRoll [Dex at 3].");
//! let [(0, Block::Heading(2, _)), (_, Block::Paragraph(line))] = &blocks[..] else { unreachable!() };
//! assert!(matches!(&line[1], Span::Bracket(bracket) if bracket.target == "Dex at 3"));
//! ```

mod spans;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use self::spans::SpanWriter;
pub use self::spans::{Bracket, Span, Style, words_of};

/// What a paragraph, a heading or a cell says.
pub type Spans = Vec<Span>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(usize, Spans),
    Paragraph(Spans),
    /// Its paragraphs. Whatever else it holds is one too.
    Quote(Vec<Spans>),
    List(Vec<ListItem>),
    /// Its rows of cells, the heads first.
    Table(Vec<Vec<Spans>>),
    Fenced {
        label: String,
        text: String,
    },
    Divider,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListItem {
    /// 0 unless its list is inside another.
    pub depth: usize,
    pub marker: Marker,
    pub spans: Spans,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(u64),
    /// A box to tick.
    Task,
    /// A later paragraph of the item before.
    None,
}

/// Each block, after the byte that it starts at.
pub fn read(text: &str) -> Vec<(usize, Block)> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS;
    let mut writer = BlockWriter::default();
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        writer.take(event, range.start);
    }
    writer.blocks
}

/// A text that is one paragraph.
pub fn paragraph(text: &str) -> Spans {
    match read(text).pop() {
        Some((_, Block::Paragraph(spans))) => spans,
        _ => vec![Span::Words(text.into(), Style::default())],
    }
}

#[derive(Default)]
struct BlockWriter {
    blocks: Vec<(usize, Block)>,
    spans: SpanWriter,
    /// Where the block that is being written began.
    start: usize,
    /// How many quotations are open.
    quotes: usize,
    /// What marks the open quotation as a callout. It is said again after a fence or a rule has cut that in two.
    callout: Option<Span>,
    /// The next number of each open list.
    lists: Vec<Option<u64>>,
    /// Set until the item's first paragraph has been written.
    marker: Option<Marker>,
    /// The label and text of an open fence.
    fence: Option<(String, String)>,
    /// Whether more paragraphs or items join the last block.
    is_open: bool,
}

impl BlockWriter {
    fn take(&mut self, event: Event<'_>, at: usize) {
        match event {
            Event::Text(text) | Event::Html(text) if self.fence.is_some() => {
                self.fence.iter_mut().for_each(|(_, fenced)| *fenced += &text);
            }
            Event::Start(tag) => self.open(tag, at),
            Event::End(tag) => self.close(tag),
            Event::Rule => {
                self.end_paragraph();
                self.start = at;
                self.add(Block::Divider);
            }
            Event::TaskListMarker(_) => self.marker = Some(Marker::Task),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.spans.write(&text),
            Event::Code(code) => self.spans.add(Span::Code(code.into_string())),
            Event::SoftBreak | Event::HardBreak => self.spans.add(Span::Break),
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag<'_>, at: usize) {
        match tag {
            Tag::Strong => return self.spans.bold += 1,
            Tag::Emphasis => return self.spans.italic += 1,
            Tag::Link { dest_url, .. } => return self.spans.open_link(&dest_url),
            Tag::Image { .. } => return self.spans.open_picture(),
            _ => self.end_paragraph(),
        }
        self.start = at;
        match tag {
            Tag::BlockQuote(_) => {
                self.is_open &= self.quotes > 0;
                self.quotes += 1;
            }
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                self.marker =
                    Some(number.map_or(Marker::Bullet, |next| Marker::Number(std::mem::replace(next, *next + 1))));
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(label)) => self.fence = Some((label.into_string(), String::new())),
            Tag::CodeBlock(_) => self.fence = Some(Default::default()),
            Tag::Table(_) if self.quotes == 0 => self.add(Block::Table(Vec::new())),
            Tag::TableHead | Tag::TableRow if self.quotes == 0 => {
                if let Some((_, Block::Table(rows))) = self.blocks.last_mut() {
                    rows.push(Vec::new());
                }
            }
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.spans.bold -= 1,
            TagEnd::Emphasis => self.spans.italic -= 1,
            TagEnd::Link => self.spans.close_link(),
            TagEnd::Image => self.spans.close_picture(),
            TagEnd::Heading(level) if self.quotes == 0 => {
                let spans = self.spans.finish();
                self.add(Block::Heading(level as usize, spans));
            }
            TagEnd::TableCell if self.quotes == 0 => {
                if let Some((_, Block::Table(rows))) = self.blocks.last_mut()
                    && let Some(row) = rows.last_mut()
                {
                    row.push(self.spans.finish());
                }
            }
            TagEnd::CodeBlock => {
                let (label, text) = self.fence.take().unwrap_or_default();
                self.add(Block::Fenced { label, text });
            }
            TagEnd::BlockQuote(_) => {
                self.end_paragraph();
                self.quotes -= 1;
                self.callout.take_if(|_| self.quotes == 0);
                self.is_open &= self.quotes > 0;
            }
            TagEnd::List(_) => {
                self.lists.pop();
                self.is_open &= self.quotes > 0 || !self.lists.is_empty();
            }
            _ => self.end_paragraph(),
        }
    }

    fn add(&mut self, block: Block) {
        self.is_open = matches!(block, Block::Quote(_) | Block::List(_));
        self.blocks.push((self.start, block));
    }

    fn end_paragraph(&mut self) {
        let mut spans = self.spans.finish();
        if spans.is_empty() {
            return;
        }
        let marker = self.marker.take().filter(|_| !self.lists.is_empty());
        let open = self.blocks.last_mut().filter(|_| self.is_open).map(|(_, block)| block);
        if self.quotes > 0 {
            if let Some(marker) = marker {
                let sign = if let Marker::Number(number) = marker { format!("{number}. ") } else { "• ".into() };
                spans.insert(0, Span::Words(sign, Style::default()));
            }
            match open {
                Some(Block::Quote(paragraphs)) => paragraphs.push(spans),
                _ => {
                    let resumed = self.callout.clone().map(|callout| vec![callout]);
                    if resumed.is_none() && matches!(&spans[0], Span::Bracket(first) if first.callout().is_some()) {
                        self.callout = Some(spans[0].clone());
                    }
                    self.add(Block::Quote(resumed.into_iter().chain([spans]).collect()));
                }
            }
        } else if let Some(depth) = self.lists.len().checked_sub(1) {
            let item = ListItem { depth, marker: marker.unwrap_or(Marker::None), spans };
            match open {
                Some(Block::List(items)) => items.push(item),
                _ => self.add(Block::List(vec![item])),
            }
        } else {
            self.add(Block::Paragraph(spans));
        }
    }
}
