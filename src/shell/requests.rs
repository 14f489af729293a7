//! Acting on a game's response, and on the menu items that every game has.

use palm::{MenuItem, Platform};

use super::dialog::Dialog;
use super::game::Game;
use super::mode::Mode;
use super::response::{Request, Response};
use super::session::{Origin, Session, Stage};
use super::state::{Files, Shell};
use super::{ending, scores, start, statistics};
use crate::resources::shell::menu;

type ResponseOf<P, G> = Response<<G as Game<P>>::Command, <G as Game<P>>::Sound>;

impl<P: Platform, G: Game<P>> Shell<'_, P, G> {
    /// Acts on a response, and on each that its request leads to.
    pub fn respond(&mut self, mut response: ResponseOf<P, G>) {
        loop {
            if response.has_changed {
                self.autosave.mark_changed();
            }
            if let Some(sound) = response.sound {
                self.context.tunes.queue(self.game.tune(sound));
            }
            let Some(request) = response.request else {
                return;
            };
            response = self.handle_request(request);
            self.skip_time();
        }
    }

    fn handle_request(&mut self, request: Request<G::Command>) -> ResponseOf<P, G> {
        if matches!(request, Request::Menu(_) | Request::PausedCommand(_)) {
            self.pause();
        }
        match request {
            Request::Menu(item) => return self.handle_menu(item),
            Request::Command(command) | Request::PausedCommand(command) => {
                if self.files != Files::Ready {
                    self.finish_preparing();
                }
                if self.files == Files::Ready {
                    return self.game.handle_command(&mut self.context, command);
                }
            }
            Request::Start { variant } => self.start(Origin::Fresh, variant),
            Request::Play => self.enter(Stage::Playing),
            Request::Abandon if self.context.may_abandon() => self.enter(Stage::Title),
            Request::Finish => {
                let outcome = self.game.outcome(&mut self.context);
                ending::record(
                    &mut self.context,
                    &outcome,
                    const { G::PROFILE.manifest.table_length },
                );
                self.enter(Stage::Over);
            }
            Request::Prepare if self.stage() == Stage::Title => self.files = Files::Preparing,
            Request::Abandon | Request::Prepare => {}
        }
        Response::UNCHANGED
    }

    fn handle_menu(&mut self, item: MenuItem) -> ResponseOf<P, G> {
        let os = self.context.os;
        match item {
            menu::START => self.start(Origin::Fresh, 0),
            menu::DAILY => self.start(Origin::Daily, 0),
            menu::NUMBER => self.start(Origin::Replay, 0),
            menu::SCORES => {
                self.follow_table();
                let table = self.context.session.table;
                self.show_scores(table, None);
            }
            menu::STATISTICS => statistics::show(&mut self.context, G::PROFILE.feat),
            menu::HELP => os.help(G::PROFILE.help),
            menu::ABOUT => {
                let (form, ok) = G::PROFILE.about;
                Dialog::open(&mut self.context, form).wait(ok, || self.game.paint_about(os));
            }
            _ => return self.game.handle_menu(&mut self.context, item),
        }
        Response::UNCHANGED
    }

    /// Starts a game, and asks first if one is in play.
    fn start(&mut self, origin: Origin, variant: u8) {
        if !self.context.may_abandon() {
            return;
        }
        let deal = start::choose(&mut self.context, origin, variant).map(|mut deal| {
            if origin == Origin::Fresh {
                deal.number = self.game.adapt_number(deal.number);
            }
            deal
        });
        match deal {
            Some(deal) if self.game.deal(&mut self.context, &deal).is_ok() => {
                deal.begin(&mut self.context.session);
                if self.files == Files::Unavailable {
                    self.files = Files::Preparing;
                }
                self.enter(Stage::Playing);
            }
            // Dealing may have closed the files of the game in play.
            _ => self.hold_back(),
        }
    }

    pub fn summarise(&mut self) {
        self.save();
        self.mode = Mode::Active;
        self.game.summarise(&mut self.context);
        if !self.context.is_quitting() {
            self.enter(Stage::Naming);
        }
    }

    /// Has the score named and shows it in its table, if it has a place there.
    pub fn name_score(&mut self) {
        self.save();
        let Session { table, serial, .. } = self.context.session;
        let has_place = ending::name_score(&mut self.context, G::PROFILE.name_form);
        if self.context.is_quitting() {
            // The name that has been written so far is part of the session.
            return self.autosave.mark_changed();
        }
        self.enter(Stage::Title);
        if has_place {
            self.save();
            self.show_scores(table, Some(serial));
        }
    }

    fn show_scores(&mut self, table: u8, serial: Option<u32>) {
        scores::show(
            &mut self.context,
            const { G::PROFILE.manifest.tables.len() as u8 },
            G::name_table,
            table,
            serial,
        );
    }
}
