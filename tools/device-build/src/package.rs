//! The resources through which Palm OS loads and starts an [`Image`].

use anyhow::{Context, Result};
use palm_resources::App;
use palm_resources::database::{Database, Resource};

use crate::image::{Image, Place};

/// The bytes at A5 that belong to the system.
const SYSTEM_GLOBALS: usize = 32;
const TASK_PRIORITY: u16 = 30;
const MINIMUM_HEAP: u32 = 4096;

/// Joins an app's code to its other resources, as a `.prc` file.
pub fn package(image: &Image, app: App) -> Result<Vec<u8>> {
    let resources = [code_resources(image, app.stack)?, app.resources].concat();
    Ok(Database::application(&app.name, app.creator, resources).to_bytes()?)
}

fn code_resources(image: &Image, stack: u32) -> Result<Vec<Resource>> {
    let above_a5 = image.globals_size.next_multiple_of(4) as u32;
    let below_a5 = 0_u32;
    let sizes = [above_a5.to_be_bytes(), below_a5.to_be_bytes()].concat();
    let launch = [
        &TASK_PRIORITY.to_be_bytes()[..],
        &stack.to_be_bytes(),
        &MINIMUM_HEAP.to_be_bytes(),
    ];
    let resource = |kind: &[u8; 4], id, data| Resource {
        kind: *kind,
        id,
        data,
    };
    Ok(vec![
        resource(b"code", 0, sizes),
        resource(b"code", 1, image.code.clone()),
        resource(b"data", 0, pack(&chain_pointers(image)?[SYSTEM_GLOBALS..])),
        resource(b"pref", 0, launch.concat()),
    ])
}

/// Links the pointers into the chain that `palm/start.s` describes and follows.
fn chain_pointers(image: &Image) -> Result<Vec<u8>> {
    let mut data = image.data.clone();
    let mut next = 0_u16;
    for (&at, &target) in image.pointers.iter().rev() {
        let (link, offset) = match target {
            Place::Code(offset) => (next, offset),
            Place::Globals(offset) => (next + 1, offset),
        };
        let offset = u16::try_from(offset)
            .ok()
            .context("a global points beyond the limit of a resource")?;
        data[at..at + 2].copy_from_slice(&link.to_be_bytes());
        data[at + 2..at + 4].copy_from_slice(&offset.to_be_bytes());
        next = at as u16;
    }
    data[image.first_pointer..][..2].copy_from_slice(&next.to_be_bytes());
    Ok(data)
}

/// The format of `data` 0: three packed blocks, then relocation tables. Only the first block is used.
fn pack(data: &[u8]) -> Vec<u8> {
    const LITERAL_RUN: u8 = 0x80;
    const END_OF_BLOCK: u8 = 0;
    const EMPTY_BLOCK: [u8; 5] = [0; 5];
    const THREE_EMPTY_TABLES: [u8; 12] = [0; 12];

    let mut body = (SYSTEM_GLOBALS as u32).to_be_bytes().to_vec();
    for run in data.chunks(128) {
        body.push(LITERAL_RUN + (run.len() - 1) as u8);
        body.extend(run);
    }
    body.push(END_OF_BLOCK);
    body.extend(EMPTY_BLOCK.repeat(2));
    body.extend(THREE_EMPTY_TABLES);

    let last_tables_at = 4 + body.len() as u32;
    [
        &last_tables_at.to_be_bytes()[..],
        &body,
        &THREE_EMPTY_TABLES,
    ]
    .concat()
}
