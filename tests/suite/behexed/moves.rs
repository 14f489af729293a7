//! Single moves, by timed taps.

use anyhow::Result;
use games::behexed::rules::picture::THREE_THEN_FIVE;
use games::hex::{Cell, Step};
use games::random::Random;
use games::resources::behexed::{options, title};
use harness::autoplayer::Stylus;
use harness::autoplayer::behexed::{FILES, tap_for};
use palm_emulator::{Button, Device, Model};

use super::{HINT, Twins};
use crate::support::{golden, keep_screen, on_each_rom};

const THREE: [Cell; 2] = [Cell::at(3, 4), Cell::at(2, 4)];
const FIVE: [Cell; 2] = [Cell::at(3, 5), Cell::at(2, 5)];

/// Has just made three in a line, which are exploding.
fn three_made() -> Result<Twins<Model>> {
    let mut twins = Twins::at(&THREE_THEN_FIVE)?;
    twins.tap_pair(THREE[0], THREE[1])?;
    twins.game.swap(THREE[0], THREE[1]);
    Ok(twins)
}

fn score_at_rest(twins: &mut Twins<Model>) -> Result<u32> {
    twins.settle()?;
    twins.assert_same()?;
    twins.assert_nothing_is_stale()?;
    Ok(twins.game.score())
}

#[test]
fn three_grown_to_five_during_the_fall_scores_120() -> Result<()> {
    let mut twins = three_made()?;
    golden(&mut twins.palm, "behexed/three-exploding")?;
    twins.palm.wait(900)?;
    twins.tap_pair(FIVE[0], FIVE[1])?;
    golden(&mut twins.palm, "behexed/five-exploding")?;
    twins.game.swap(FIVE[0], FIVE[1]);
    assert_eq!(score_at_rest(&mut twins)?, 120);
    Ok(())
}

#[test]
fn the_same_swap_after_the_fall_is_too_late() -> Result<()> {
    let mut twins = three_made()?;
    twins.palm.wait(1500)?;
    twins.tap_pair(FIVE[0], FIVE[1])?;
    assert_eq!(score_at_rest(&mut twins)?, 20);
    Ok(())
}

#[test]
fn a_useless_swap_during_the_fall_changes_nothing() -> Result<()> {
    let mut twins = three_made()?;
    twins.palm.wait(500)?;
    twins.tap_pair(Cell::at(6, 6), Cell::at(6, 7))?;
    // Had the fall been reopened, it would still be going.
    twins.palm.wait(1000)?;
    assert_eq!(twins.saved()?.1.score(), 20);
    assert_eq!(score_at_rest(&mut twins)?, 20);
    Ok(())
}

#[test]
fn a_vertical_sequence_at_the_top_ends_the_move_and_no_tap_is_lost() -> Result<()> {
    let rows = [
        ". . A .", ". . A .", ". . . A", ". . . A", ". . A .", "B", "B", ". B",
    ];
    let mut twins = Twins::at(&rows)?;
    let pairs = [(3, 2, 2), (3, 3, 2), (1, 7, 0)]
        .map(|(from, row, to)| (Cell::at(from, row), Cell::at(to, row)));
    for (from, to) in pairs {
        twins.tap_pair(from, to)?;
    }
    // The second would have made five. The third waits, and is a move of its own.
    for ((from, to), is_made) in pairs.into_iter().zip([true, false, true]) {
        assert_eq!(twins.game.swap(from, to), is_made);
        twins.settle()?;
    }
    assert_eq!(score_at_rest(&mut twins)?, 20 + 20);
    Ok(())
}

#[test]
fn a_drag_swaps_but_a_wobble_across_an_edge_does_not() -> Result<()> {
    let mut twins = Twins::at(&THREE_THEN_FIVE)?;
    let [from, to] = THREE.map(|cell| tap_for(&twins.game, false, cell));
    for (start, end, swaps) in [
        ((from * 5 + to * 3) / 8, (from * 3 + to * 5) / 8, false),
        (from, to, true),
    ] {
        twins.palm.pen_down(start.x as i16, start.y as i16)?;
        twins.palm.pen_move(end.x as i16, end.y as i16)?;
        twins.palm.pen_up()?;
        twins.palm.wait(2000)?;
        assert_eq!(twins.saved()?.1.score(), if swaps { 20 } else { 0 });
    }
    Ok(())
}

#[test]
fn leaving_during_a_fall_loses_nothing() -> Result<()> {
    let mut twins = three_made()?;
    twins.palm.wait(500)?;
    twins.palm.leave()?;
    twins.relaunch()?;
    twins.tap_pair(FIVE[0], FIVE[1])?;
    twins.game.swap(FIVE[0], FIVE[1]);
    assert_eq!(score_at_rest(&mut twins)?, 120);
    Ok(())
}

#[test]
fn a_hint_selects_the_icon_and_the_button_reads_end_game_until_a_swap() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.start_number(7, 8)?;
    twins.play(2)?;
    let (before, hint) = (twins.game.score(), twins.game.hint().unwrap());
    twins.palm.press(HINT)?;
    twins.palm.wait(6000)?;
    assert_eq!(twins.saved()?.1.score(), before - 10);
    golden(&mut twins.palm, "behexed/hint")?;
    twins.palm.leave()?;
    twins.relaunch()?;
    twins.palm.wait(6000)?;
    golden(&mut twins.palm, "behexed/hint")?;

    twins.palm.touch(tap_for(&twins.game, false, hint.to))?;
    assert!(twins.game.swap(hint.from, hint.to));
    score_at_rest(&mut twins).map(drop)
}

#[test]
fn a_selected_icon_flashes_six_times_a_second_and_then_lets_the_device_doze() -> Result<()> {
    let mut twins = Twins::on_model()?;
    let wake_ups = |palm: &mut Model, milliseconds| {
        palm.take_meter();
        palm.wait(milliseconds).map(|()| palm.meter().wake_ups)
    };
    assert_eq!(wake_ups(&mut twins.palm, 60_000)?, 0);
    twins.start_number(7, 8)?;
    assert_eq!(wake_ups(&mut twins.palm, 60_000)?, 0);
    twins.palm.touch(tap_for(&twins.game, false, THREE[0]))?;
    assert!((11..=13).contains(&wake_ups(&mut twins.palm, 2000)?));
    twins.palm.wait(3000)?;
    assert_eq!(wake_ups(&mut twins.palm, 50_000)?, 0);
    Ok(())
}

#[test]
fn the_timer_adds_half_takes_a_point_every_two_seconds_and_stops_for_sleep() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.palm.press(title::TIMER_BOUNDS)?;
    twins.timed = true;
    twins.start_number(7, 8)?;
    twins.palm.wait(30_000)?;
    twins.play(1)?;
    let earned = twins.saved()?.1.score();
    assert_eq!((earned, earned % 30), (twins.game.score(), 0));

    twins.palm.wait(20_000)?;
    twins.palm.sleep(600_000)?;
    twins.palm.wait(20_000)?;
    assert!((10..=11).contains(&(earned - twins.saved()?.1.score())));
    golden(&mut twins.palm, "behexed/paused")
}

#[test]
fn it_can_be_played_with_the_buttons_alone_either_way_up() -> Result<()> {
    for (turned, left) in [(false, Button::Address), (true, Button::Up)] {
        let mut twins = Twins::at(&THREE_THEN_FIVE)?;
        if turned {
            twins.choose(&[options::TURNED_BOUNDS])?;
        }
        // The first press shows the cursor, at column 4 and row 4.
        for button in [left, left, Button::Memo, left] {
            twins.palm.button(button)?;
        }
        twins.palm.wait(6000)?;
        golden(
            &mut twins.palm,
            &format!("behexed/cursor{}", if turned { "-turned" } else { "" }),
        )?;
        twins.palm.button(Button::Memo)?;
        twins.game.swap(THREE[0], THREE[1]);
        twins.settle()?;
        twins.assert_same()?;
    }
    Ok(())
}

#[test]
fn sound_can_be_turned_off() -> Result<()> {
    let mut twins = Twins::on_model()?;
    twins.start_number(7, 8)?;
    for is_silent in [false, true] {
        twins.palm.take_meter();
        twins.play(1)?;
        assert_eq!(twins.palm.meter().tones.is_empty(), is_silent);
        twins.choose(&[options::SOUND_BOUNDS])?;
    }
    Ok(())
}

#[test]
fn hurried_swaps_at_any_moment_of_a_fall_leave_the_screen_right() -> Result<()> {
    let mut twins = Twins::on_model()?;
    let mut random = Random::new(1);
    twins.choose(&[options::NINE_BOUNDS, options::ENDLESS_BOUNDS])?;
    twins.start_number(7, 9)?;
    for _ in 0..6 {
        let mut game = twins.saved()?.1;
        let before = game.score();
        for from in game.board().cells() {
            for to in Step::AXES.map(|axis| from.step(axis)) {
                if game.swap(from, to) {
                    twins.tap_pair(from, to)?;
                    twins.palm.wait(random.below(900).into())?;
                }
            }
        }
        twins.palm.wait(15_000)?;
        assert!(twins.saved()?.1.score() > before);
        twins.assert_nothing_is_stale()?;
        twins.choose(&[options::TURNED_BOUNDS])?;
    }
    Ok(())
}

#[test]
#[ignore = "needs PALM_ROM"]
fn a_real_rom_takes_a_second_swap_during_the_fall() -> Result<()> {
    on_each_rom(|rom, name| {
        let mut twins = Twins::on(rom, &FILES[..1])?;
        twins.set_up(&THREE_THEN_FIVE)?;
        twins.tap_pair(THREE[0], THREE[1])?;
        twins.tap_pair(FIVE[0], FIVE[1])?;
        twins.palm.wait(700)?;
        keep_screen(&mut twins.palm, &format!("{name}/behexed-falling"))?;
        twins.palm.wait(4000)?;
        twins.palm.leave()?;
        assert_eq!(twins.saved()?.1.score(), 120);
        Ok(())
    })
}

#[test]
fn a_fall_goes_on_after_a_shortcut_that_is_none() -> Result<()> {
    let mut twins = Twins::at(&THREE_THEN_FIVE)?;
    let [one, other] = THREE;
    twins.tap_pair(one, other)?;
    twins.game.swap(one, other);
    twins.palm.command('z')?;
    twins.settle()?;
    twins.assert_nothing_is_stale()
}

#[test]
fn a_blast_too_large_for_one_frame_is_shown_whole() -> Result<()> {
    let row = "A B A B A B A B";
    let mut twins = Twins::at(&[". . A .", ". . A .", ". . . A", "", "", row, row, row])?;
    twins.palm.settings.instant = true;
    twins.tap_pair(Cell::at(3, 2), Cell::at(2, 2))?;
    twins.palm.wait(100)?;
    golden(&mut twins.palm, "behexed/many-exploding")
}
