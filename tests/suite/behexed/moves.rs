//! Single moves, by timed taps.

use anyhow::Result;
use games::behexed::rules::picture::THREE_THEN_FIVE;
use games::hex::{Cell, Step};
use games::random::Random;
use games::resources::behexed::{options, title};
use harness::games::behexed::bot::tap_for;
use harness::stylus::Stylus;
use palm_emulator::{Button, Device, Model};

use super::{HINT, Lockstep};
use crate::support::{golden, keep_screen, on_each_rom};

const THREE: [Cell; 2] = [Cell::at(3, 4), Cell::at(2, 4)];
const FIVE: [Cell; 2] = [Cell::at(3, 5), Cell::at(2, 5)];

/// Has just made three in a line, which are exploding.
fn three_made() -> Result<Lockstep<Model>> {
    let mut lockstep = Lockstep::at(&THREE_THEN_FIVE)?;
    lockstep.tap_pair(THREE[0], THREE[1])?;
    lockstep.game.swap(THREE[0], THREE[1]);
    Ok(lockstep)
}

fn score_at_rest(lockstep: &mut Lockstep<Model>) -> Result<u32> {
    lockstep.settle()?;
    lockstep.assert_same()?;
    lockstep.assert_nothing_is_stale()?;
    Ok(lockstep.game.score())
}

#[test]
fn three_grown_to_five_during_the_fall_scores_120() -> Result<()> {
    let mut lockstep = three_made()?;
    golden(&mut lockstep.palm, "behexed/three-exploding")?;
    lockstep.palm.wait(900)?;
    lockstep.tap_pair(FIVE[0], FIVE[1])?;
    golden(&mut lockstep.palm, "behexed/five-exploding")?;
    lockstep.game.swap(FIVE[0], FIVE[1]);
    assert_eq!(score_at_rest(&mut lockstep)?, 120);
    Ok(())
}

#[test]
fn the_same_swap_after_the_fall_is_too_late() -> Result<()> {
    let mut lockstep = three_made()?;
    lockstep.palm.wait(1500)?;
    lockstep.tap_pair(FIVE[0], FIVE[1])?;
    assert_eq!(score_at_rest(&mut lockstep)?, 20);
    Ok(())
}

#[test]
fn a_useless_swap_during_the_fall_changes_nothing() -> Result<()> {
    let mut lockstep = three_made()?;
    lockstep.palm.wait(500)?;
    lockstep.tap_pair(Cell::at(6, 6), Cell::at(6, 7))?;
    // Had the fall been reopened, it would still be going.
    lockstep.palm.wait(1000)?;
    assert_eq!(lockstep.saved()?.1.score(), 20);
    assert_eq!(score_at_rest(&mut lockstep)?, 20);
    Ok(())
}

#[test]
fn a_vertical_sequence_at_the_top_ends_the_move_and_no_tap_is_lost() -> Result<()> {
    let rows = [
        ". . A .", ". . A .", ". . . A", ". . . A", ". . A .", "B", "B", ". B",
    ];
    let mut lockstep = Lockstep::at(&rows)?;
    let pairs = [(3, 2, 2), (3, 3, 2), (1, 7, 0)]
        .map(|(from, row, to)| (Cell::at(from, row), Cell::at(to, row)));
    for (from, to) in pairs {
        lockstep.tap_pair(from, to)?;
    }
    // The second would have made five. The third waits, and is a move of its own.
    for ((from, to), is_made) in pairs.into_iter().zip([true, false, true]) {
        assert_eq!(lockstep.game.swap(from, to), is_made);
        lockstep.settle()?;
    }
    assert_eq!(score_at_rest(&mut lockstep)?, 20 + 20);
    Ok(())
}

#[test]
fn a_drag_swaps_but_a_wobble_across_an_edge_does_not() -> Result<()> {
    let mut lockstep = Lockstep::at(&THREE_THEN_FIVE)?;
    let [from, to] = THREE.map(|cell| tap_for(&lockstep.game, false, cell));
    for (start, end, swaps) in [
        ((from * 5 + to * 3) / 8, (from * 3 + to * 5) / 8, false),
        (from, to, true),
    ] {
        lockstep.palm.pen_down(start.x as i16, start.y as i16)?;
        lockstep.palm.pen_move(end.x as i16, end.y as i16)?;
        lockstep.palm.pen_up()?;
        lockstep.palm.wait(2000)?;
        assert_eq!(lockstep.saved()?.1.score(), if swaps { 20 } else { 0 });
    }
    Ok(())
}

#[test]
fn leaving_during_a_fall_loses_nothing() -> Result<()> {
    let mut lockstep = three_made()?;
    lockstep.palm.wait(500)?;
    lockstep.palm.leave()?;
    lockstep.relaunch()?;
    lockstep.tap_pair(FIVE[0], FIVE[1])?;
    lockstep.game.swap(FIVE[0], FIVE[1]);
    assert_eq!(score_at_rest(&mut lockstep)?, 120);
    Ok(())
}

#[test]
fn a_hint_selects_the_icon_and_the_button_reads_end_game_until_a_swap() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.start_number(7, 8)?;
    lockstep.play(2)?;
    let before = lockstep.game.score();
    let hint = lockstep.game.hint().unwrap();
    lockstep.palm.press(HINT)?;
    lockstep.palm.wait(6000)?;
    assert_eq!(lockstep.saved()?.1.score(), before - 10);
    golden(&mut lockstep.palm, "behexed/hint")?;
    lockstep.palm.leave()?;
    lockstep.relaunch()?;
    lockstep.palm.wait(6000)?;
    golden(&mut lockstep.palm, "behexed/hint")?;

    lockstep
        .palm
        .touch(tap_for(&lockstep.game, false, hint.to))?;
    assert!(lockstep.game.swap(hint.from, hint.to));
    score_at_rest(&mut lockstep).map(drop)
}

#[test]
fn a_selected_icon_flashes_six_times_a_second_and_then_lets_the_device_doze() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    let wake_ups = |palm: &mut Model, milliseconds| {
        palm.take_meter();
        palm.wait(milliseconds).map(|()| palm.meter().wake_ups)
    };
    assert_eq!(wake_ups(&mut lockstep.palm, 60_000)?, 0);
    lockstep.start_number(7, 8)?;
    assert_eq!(wake_ups(&mut lockstep.palm, 60_000)?, 0);
    lockstep
        .palm
        .touch(tap_for(&lockstep.game, false, THREE[0]))?;
    assert!((11..=13).contains(&wake_ups(&mut lockstep.palm, 2000)?));
    lockstep.palm.wait(3000)?;
    assert_eq!(wake_ups(&mut lockstep.palm, 50_000)?, 0);
    Ok(())
}

#[test]
fn the_timer_adds_half_takes_a_point_every_two_seconds_and_stops_for_sleep() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.palm.press(title::TIMER_BOUNDS)?;
    lockstep.timed = true;
    lockstep.start_number(7, 8)?;
    lockstep.palm.wait(30_000)?;
    lockstep.play(1)?;
    let earned = lockstep.saved()?.1.score();
    assert_eq!((earned, earned % 30), (lockstep.game.score(), 0));

    lockstep.palm.wait(20_000)?;
    lockstep.palm.sleep(600_000)?;
    lockstep.palm.wait(20_000)?;
    assert!((10..=11).contains(&(earned - lockstep.saved()?.1.score())));
    golden(&mut lockstep.palm, "behexed/paused")
}

#[test]
fn it_can_be_played_with_the_buttons_alone_either_way_up() -> Result<()> {
    for (turned, left) in [(false, Button::Address), (true, Button::Up)] {
        let mut lockstep = Lockstep::at(&THREE_THEN_FIVE)?;
        if turned {
            lockstep.choose(&[options::TURNED_BOUNDS])?;
        }
        // The first press shows the cursor, at column 4 and row 4.
        for button in [left, left, Button::Memo, left] {
            lockstep.palm.button(button)?;
        }
        lockstep.palm.wait(6000)?;
        golden(
            &mut lockstep.palm,
            &format!("behexed/cursor{}", if turned { "-turned" } else { "" }),
        )?;
        lockstep.palm.button(Button::Memo)?;
        lockstep.game.swap(THREE[0], THREE[1]);
        lockstep.settle()?;
        lockstep.assert_same()?;
    }
    Ok(())
}

#[test]
fn sound_can_be_turned_off() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    lockstep.start_number(7, 8)?;
    for is_silent in [false, true] {
        lockstep.palm.take_meter();
        lockstep.play(1)?;
        assert_eq!(lockstep.palm.meter().tones.is_empty(), is_silent);
        lockstep.choose(&[options::SOUND_BOUNDS])?;
    }
    Ok(())
}

#[test]
fn hurried_swaps_at_any_moment_of_a_fall_leave_the_screen_right() -> Result<()> {
    let mut lockstep = Lockstep::on_model()?;
    let mut random = Random::new(1);
    lockstep.choose(&[options::NINE_BOUNDS, options::ENDLESS_BOUNDS])?;
    lockstep.start_number(7, 9)?;
    for _ in 0..6 {
        let mut game = lockstep.saved()?.1;
        let before = game.score();
        for from in game.board().cells() {
            for to in Step::AXES.map(|axis| from.step(axis)) {
                if game.swap(from, to) {
                    lockstep.tap_pair(from, to)?;
                    lockstep.palm.wait(random.below(900).into())?;
                }
            }
        }
        lockstep.palm.wait(15_000)?;
        assert!(lockstep.saved()?.1.score() > before);
        lockstep.assert_nothing_is_stale()?;
        lockstep.choose(&[options::TURNED_BOUNDS])?;
    }
    Ok(())
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_real_rom_takes_a_second_swap_during_the_fall() -> Result<()> {
    on_each_rom(|rom, name| {
        let mut lockstep = Lockstep::without_themes(rom)?;
        lockstep.set_up(&THREE_THEN_FIVE)?;
        lockstep.tap_pair(THREE[0], THREE[1])?;
        lockstep.tap_pair(FIVE[0], FIVE[1])?;
        lockstep.palm.wait(700)?;
        keep_screen(&mut lockstep.palm, &format!("{name}/behexed-falling"))?;
        lockstep.palm.wait(4000)?;
        lockstep.palm.leave()?;
        assert_eq!(lockstep.saved()?.1.score(), 120);
        Ok(())
    })
}

#[test]
fn a_fall_goes_on_after_a_shortcut_that_is_none() -> Result<()> {
    let mut lockstep = Lockstep::at(&THREE_THEN_FIVE)?;
    let [one, other] = THREE;
    lockstep.tap_pair(one, other)?;
    lockstep.game.swap(one, other);
    lockstep.palm.command('z')?;
    lockstep.settle()?;
    lockstep.assert_nothing_is_stale()
}

#[test]
fn a_blast_too_large_for_one_frame_is_shown_whole() -> Result<()> {
    let row = "A B A B A B A B";
    let mut lockstep = Lockstep::at(&[". . A .", ". . A .", ". . . A", "", "", row, row, row])?;
    lockstep.palm.settings.instant = true;
    lockstep.tap_pair(Cell::at(3, 2), Cell::at(2, 2))?;
    lockstep.palm.wait(100)?;
    golden(&mut lockstep.palm, "behexed/many-exploding")
}
