//! WordTris.

#![no_std]

use games::wordtris::{self, Edition};

const EDITION: Edition = if cfg!(feature = "demo") {
    Edition::Demo
} else {
    Edition::Full
};

palm::entry_point!(|os| wordtris::run(os, EDITION));
