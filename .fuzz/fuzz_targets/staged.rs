//! Well-formed but strange starting positions, played and drawn.

#![no_main]

use framecade::Game;
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use libfuzzer_sys::fuzz_target;

fn grid(
    input: &mut Unstructured,
    (rows, columns): (usize, usize),
    separator: &str,
    cell: fn(u8) -> String,
) -> Result<String> {
    let mut row = || -> Result<String> {
        let cells: Result<Vec<_>> = (0..columns).map(|_| input.arbitrary().map(cell)).collect();
        Ok(cells?.join(separator))
    };
    Ok((0..rows).map(|_| row()).collect::<Result<Vec<_>>>()?.join("/"))
}

fn header(input: &mut Unstructured) -> Result<(String, &'static str)> {
    let mark = |byte: u8| [".", "#"][usize::from(byte % 2)].to_owned();
    Ok(match input.int_in_range(0..=2)? {
        0 => {
            let modes = ["classic", "marathon", "sprint", "ultra", "dig", "master", "zen"];
            let rows = input.int_in_range(1..=40)?;
            let (x, y) = (input.int_in_range(0..=7)?, input.int_in_range(0..=38)?);
            let piece = format!("start piece T 0 {x},{y} {},{y} {},{y} {0},{}", x + 1, x + 2, y + 1);
            let header = format!(
                "game tetris\nmode {}\noption das {}\noption arr 0\noption soft-drop {}\n\
                 start lines {}\nstart board {}\n{}",
                input.choose(&modes)?,
                input.int_in_range(0..=3)?,
                input.int_in_range(1..=1200)?,
                input.int_in_range(0..=1_000_000)?,
                grid(input, (rows, 10), "", mark)?,
                if input.arbitrary()? { &piece } else { "" },
            );
            (header, "left right soft-drop hard-drop rotate-cw rotate-ccw rotate-180 hold")
        }
        1 => {
            let header = format!(
                "game invaders\nmode {}\nstart wave {}\nstart lives {}\nstart aliens {}",
                input.choose(&["classic", "arcade"])?,
                input.int_in_range(1..=9999)?,
                input.int_in_range(1..=99)?,
                grid(input, (5, 11), "", mark)?,
            );
            (header, "left right fire continue")
        }
        _ => {
            let size = input.int_in_range(3..=6)?;
            let tile = |byte: u8| (1_u64 << (byte % 41) & !1).to_string();
            let header = format!(
                "game 2048\nmode {}\noption size {size}\nstart board {}",
                input.choose(&["classic", "sprint", "blitz"])?,
                grid(input, (size, size), ",", tile)?,
            );
            (header, "left right up down undo hint continue")
        }
    })
}

fuzz_target!(|bytes: &[u8]| {
    let mut input = Unstructured::new(bytes);
    let Ok((header, actions)) = header(&mut input) else { return };
    let Ok(mut game) = Game::from_script(format!("framecade 1\n{header}")) else { return };
    for &[held, ticks] in input.take_rest().as_chunks().0.iter().take(60) {
        let actions = (0..).zip(actions.split(' ')).filter(|(bit, _)| held >> bit & 1 == 1);
        let actions: Vec<_> = actions.map(|(_, name)| name).collect();
        game.press(&actions.join("+"), ticks.into()).unwrap();
        game.frame();
    }
    assert_eq!(Game::from_script(game.replay()).unwrap().state(), game.state());
});
