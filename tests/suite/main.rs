//! End-to-end tests. They are one program, so that the apps are built and linked to once.

mod behexed;
mod bogest;
mod calls;
mod data;
mod files;
mod hello;
mod robustness;
mod support;
mod template;
mod wordtris;

/// Makes it a compile error for a game to have no module here.
macro_rules! require_modules {
    ($($module:ident),*) => {
        #[expect(unused_imports)]
        use self::{$($module as _),*};
    };
}
harness::with_game_modules!(require_modules);
