use d4::dice::Formula;
use d4::rules::catalogue;
use d4::rules::effect_figure::EffectFigure;
use d4::rules::item::Stock;
use d4::rules::item_figure::ItemFigure;
use d4::rules::status::{Condition, Effect, Lasts, Status};
use strum::IntoEnumIterator;

#[test]
fn either_end_of_an_items_figure_is_kept_and_allowed() {
    let mut written = Vec::new();
    for (printed, figure) in catalogue::all().into_iter().flat_map(|item| ItemFigure::iter().map(move |of| (item, of)))
    {
        let (least, most) = figure.range(printed).into_inner();
        for value in [least, most] {
            let mut item = printed.clone();
            figure.set(&mut item, value);
            assert_eq!(item.validate(), Ok(()), "{figure:?} of {}", item.name);
            match figure.of(printed) {
                Some(_) => assert_eq!(figure.of(&item), Some(value), "{figure:?} of {}", item.name),
                None => assert_eq!(item, *printed),
            }
        }
        written.extend(figure.of(printed).map(|_| figure));
    }
    assert!(ItemFigure::iter().all(|figure| written.contains(&figure)));
}

#[test]
fn shrinking_worn_armor_and_growing_it_again_repairs_nothing() {
    let mut mail = catalogue::named("Chain Mail").unwrap();
    ItemFigure::HitsLeft.set(&mut mail, 9);
    let after = [20, 9, 18].map(|hits| {
        ItemFigure::Hits.set(&mut mail, hits);
        mail.stock().unwrap()
    });
    assert_eq!(after, [20, 9, 18].map(|full| Stock { left: 9, full }));
    assert_eq!(mail.renewed().stock(), Some(Stock::new(18)));
}

#[test]
fn either_end_of_an_effects_figure_is_kept_and_allowed() {
    let printed = Condition::iter().flat_map(|condition| condition.status().effects);
    let effects: Vec<Effect> = printed.chain([Effect::Light(15), Effect::Poison(2, Formula::new(0, 0, 3))]).collect();
    for figure in EffectFigure::iter() {
        let having: Vec<Effect> = effects.iter().copied().filter(|&effect| figure.of(effect).is_some()).collect();
        assert!(!having.is_empty(), "{figure:?}");
        for (mut effect, value) in
            having.into_iter().flat_map(|it| [(it, *figure.range().start()), (it, *figure.range().end())])
        {
            figure.set(&mut effect, value);
            assert_eq!(figure.of(effect), Some(value));
            assert_eq!(Status::new("Odd", Lasts::UntilRemoved, &[effect]).validate(), Ok(()));
        }
    }
}
