use serde_json::Value;

use super::tab::Tab;
use crate::engine::{HEIGHT, WIDTH};

fn open(game: Option<&str>) -> Tab {
    super::installed::install(crate::games::BUILT_IN);
    Tab::open(1, 0.0, game.map(str::to_owned), None, None)
}

fn field(tab: &Tab, name: &str) -> Value {
    serde_json::from_str::<Value>(&tab.state()).unwrap()[name].take()
}

/// The place and the size of each layer that has changed.
fn changes(tab: &mut Tab, (width, height): (u32, u32)) -> Vec<Option<Vec<i32>>> {
    let count = tab.draw(width, height, 1.0);
    let without_address = |layer: Vec<i32>| layer[..6].to_vec();
    (0..count)
        .map(|index| tab.take_layer(index).map(without_address))
        .collect()
}

#[test]
fn the_border_follows_the_first_frame_and_then_a_still_screen_sends_nothing() {
    let (tab, page) = (&mut open(Some("2048")), (1000, 800));
    let picture = vec![20, 40, 960, 720, WIDTH as i32, HEIGHT as i32];
    assert_eq!(changes(tab, page)[0], Some(picture));
    let second = changes(tab, page);
    let border = second[3].as_ref().unwrap();
    assert!(second[0].is_none() && border[0] <= 0 && border[0] + border[2] >= 1000);
    assert_eq!(changes(tab, page), [const { None }; 4]);
}

#[test]
fn a_page_of_any_shape_is_drawn_with_any_filter_and_with_the_touchpad() {
    let pages = [
        (0, 0),
        (1, 900),
        (2000, 3),
        (319, 239),
        (700, 500),
        (2500, 1300),
    ];
    let tab = &mut open(None);
    for code in ["KeyO"].into_iter().chain(["ArrowDown"; 5]) {
        tab.key_down(code, None);
        tab.key_up(code);
    }
    assert_eq!(field(tab, "selected"), "Filter");
    for _ in 0..3 {
        tab.key_down("Enter", None);
        tab.key_up("Enter");
        for is_by_touch in [false, true] {
            for page in pages {
                let layers = changes(tab, page);
                let [picture, half] = [0, 1].map(|index| layers[index].as_ref().unwrap());
                assert!(picture[5] > 0 && picture[5] <= 1200 && (half[5] > 0) == is_by_touch);
            }
            tab.offer_touchpad();
        }
    }
}

#[test]
fn a_link_opens_the_viewer_and_says_that_a_sprint_can_be_raced() {
    let (tab, path) = (&mut open(None), "tests/compat/1/links/tetris-sprint.txt");
    tab.open_link(&std::fs::read_to_string(path).unwrap());
    assert_eq!(field(tab, "screen"), "watch");
    assert_eq!(field(tab, "notice"), "Press G to race this replay's ghost");
    tab.key_down("KeyG", None);
    assert_eq!(
        [field(tab, "screen"), field(tab, "ghost")],
        [Value::from("count-in"), 0.into()]
    );
}

#[test]
fn a_joystick_that_the_browser_does_not_know_has_no_cross_among_its_buttons() {
    let mut buttons = [0.0; 17];
    buttons[15] = 1.0;
    for (is_standard, selected) in [(true, "invaders"), (false, "tetris")] {
        let tab = &mut open(None);
        assert_eq!(tab.gamepad(3, is_standard, &buttons, &[]), is_standard);
        assert_eq!(field(tab, "selected"), selected);
    }
}
