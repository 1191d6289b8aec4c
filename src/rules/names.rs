//! Suggested names, for players who were handed a character ten seconds ago.

use crate::dice::Dice;

const FIRST: &str = "Agnes Alfwin Barnaby Berta Brunhild Clovis Cuthbert Doris Dunstan Edna Egbert Fenwick Frida Gertie \
    Godric Griselda Hob Hilda Ingrid Ivo Jasper Jocasta Kip Lettice Ludo Mabel Mungo Nesta Norbert Odo Olga Perkin Petunia \
    Quill Rollo Ruby Sibyl Snorri Tabitha Tibbs Ulric Una Vera Wat Wilma Yorick Zelda Ziggy";

const EPITHETS: &str = "the Adequate,the Damp,the Unready,the Lightly Singed,the Overdressed,the Peckish,the Nearly Brave,\
    the Misplaced,the Sticky,the Uninvited,the Fairly Tall,the Tardy,the Spare,the Loud,the Mostly Honest,the Unwashed,\
    Turnipbane,Twicebitten,Soupspiller,Goosefriend,Oddsocks,Puddlefoot,Doorkicker,Cheesewright,Mumblethorpe,Mudlark,\
    Halfplan,Ninetoes,of No Fixed Quest,of the Wrong Cave,Who Ran,Last-in-Line";

/// Our table, not the rulebook's, so nobody is asked to roll real dice for it.
pub fn suggest(dice: &mut dyn Dice) -> String {
    let mut pick = |names: &'static str, separator: char| {
        let names: Vec<&str> = names.split(separator).collect();
        names[(dice.draw() % names.len() as u64) as usize]
    };
    format!("{} {}", pick(FIRST, ' '), pick(EPITHETS, ','))
}
