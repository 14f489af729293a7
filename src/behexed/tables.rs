//! Each size of board has a score table.

use palm::Text;

use super::rules::SIDES;

pub const COUNT: u8 = *SIDES.end() - *SIDES.start() + 1;

pub fn of_side(side: u8) -> u8 {
    side - SIDES.start()
}

pub fn name(table: u8, line: &mut Text) {
    describe_board(SIDES.start() + table, line.add(b"Best on "));
}

pub fn describe_board(side: u8, line: &mut Text) -> &mut Text {
    line.number(side.into()).push(b'x').number(side.into())
}
