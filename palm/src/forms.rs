//! A stack of open forms, and the objects on the top one.

use core::ptr::null_mut;
use core::slice;

use games::platform::{AlertId, FormId, ObjectId, TextId};
use games::text::Text;
use palm_abi::system::Opaque;
use palm_abi::traps::*;

use crate::c_string::with_zero;
use crate::global::Global;

const MAX_DEPTH: usize = 4;
const MAX_FILLED_LISTS: usize = 4;

#[derive(Clone, Copy)]
struct OpenForm {
    form: Opaque,
    /// How many lists had been filled when it opened.
    lists_below: u8,
}

static FORMS: [Global<OpenForm>; MAX_DEPTH] = [const {
    Global::new(OpenForm {
        form: null_mut(),
        lists_below: 0,
    })
}; MAX_DEPTH];
static DEPTH: Global<u8> = Global::new(0);
/// The system keeps pointers to a list's lines, so they live until their form closes.
static LISTS: [Global<*mut u8>; MAX_FILLED_LISTS] =
    [const { Global::new(null_mut()) }; MAX_FILLED_LISTS];
static LIST_COUNT: Global<u8> = Global::new(0);

fn top_entry() -> &'static Global<OpenForm> {
    &FORMS[usize::from(DEPTH.get().wrapping_sub(1))]
}

/// The top form. Panics if none is open.
#[inline(never)]
pub fn top() -> Opaque {
    top_entry().get().form
}

pub fn is_dialog_open() -> bool {
    DEPTH.get() > 1
}

pub fn is_top_window(window: u32) -> bool {
    // SAFETY: the form is open.
    unsafe { FrmGetWindowHandle(top()) as u32 == window }
}

#[inline(never)]
pub fn open(id: FormId) {
    let entry = &FORMS[usize::from(DEPTH.get())];
    // SAFETY: the id names a form in our own resources.
    let form = unsafe { FrmInitForm(id.0) };
    assert!(!form.is_null());
    entry.set(OpenForm {
        form,
        lists_below: LIST_COUNT.get(),
    });
    DEPTH.set(DEPTH.get() + 1);
    // SAFETY: the form is open.
    unsafe { FrmSetActiveForm(form) };
}

pub fn draw() {
    // SAFETY: the form is open.
    unsafe { FrmDrawForm(top()) }
}

#[inline(never)]
pub fn close() {
    let OpenForm { form, lists_below } = top_entry().get();
    DEPTH.set(DEPTH.get() - 1);
    // SAFETY: the form is open until it is deleted, and nothing else points to its lists' lines.
    unsafe {
        FrmEraseForm(form);
        FrmDeleteForm(form);
        if DEPTH.get() > 0 {
            FrmSetActiveForm(top());
        }
        for lines in &LISTS[usize::from(lists_below)..usize::from(LIST_COUNT.replace(lists_below))]
        {
            MemChunkFree(lines.get());
        }
    }
}

pub fn close_all() {
    while DEPTH.get() > 0 {
        close();
    }
}

#[inline(never)]
fn index_of(object: ObjectId) -> u16 {
    // SAFETY: the form is open. The system checks that it has the object.
    unsafe { FrmGetObjectIndex(top(), object.0) }
}

#[inline(never)]
fn pointer_to(object: ObjectId) -> Opaque {
    // SAFETY: the index is of the same form.
    unsafe { FrmGetObjectPtr(top(), index_of(object)) }
}

pub fn reveal(object: ObjectId) {
    // SAFETY: the index is of the same form.
    unsafe { FrmShowObject(top(), index_of(object)) }
}

pub fn is_on(control: ObjectId) -> bool {
    // SAFETY: the control is on an open form.
    unsafe { CtlGetValue(pointer_to(control)) != 0 }
}

pub fn set_on(control: ObjectId, on: bool) {
    // SAFETY: the control is on an open form.
    unsafe { CtlSetValue(pointer_to(control), on.into()) }
}

/// Panics if there is no memory for the lines, since an empty list would look as if they were lost.
pub fn set_lines(list: ObjectId, lines: &[u8]) {
    let entry = &LISTS[usize::from(LIST_COUNT.get())];
    let count = lines.iter().filter(|&&byte| byte == 0).count();
    let table_size = count * size_of::<*const u8>();
    // SAFETY: the chunk has room for a pointer to each line and then the lines themselves, and
    // `close` frees it after the form that uses it.
    unsafe {
        let chunk = MemPtrNew((table_size + lines.len() + 1) as u32);
        assert!(!chunk.is_null());
        entry.set(chunk);
        LIST_COUNT.set(LIST_COUNT.get() + 1);

        let (table, copy) = (chunk.cast::<*const u8>(), chunk.add(table_size));
        copy.copy_from_nonoverlapping(lines.as_ptr(), lines.len());
        let (mut slot, mut start) = (table, 0);
        for (index, _) in lines.iter().enumerate().filter(|(_, byte)| **byte == 0) {
            slot.write(copy.add(start));
            (slot, start) = (slot.add(1), index + 1);
        }
        LstSetListChoices(pointer_to(list), table, count as i16);
    }
}

pub fn selection(list: ObjectId) -> Option<usize> {
    // SAFETY: the list is on an open form.
    usize::try_from(unsafe { LstGetSelection(pointer_to(list)) }).ok()
}

/// Does nothing, and returns false, if there is no such line.
pub fn select(list: ObjectId, line: usize) -> bool {
    let list = pointer_to(list);
    // SAFETY: the list is on an open form, and has the line.
    unsafe {
        let exists = line < usize::from(LstGetNumberOfItems(list));
        if exists {
            LstSetSelection(list, line as i16);
        }
        exists
    }
}

pub fn select_in_popup(popup: ObjectId, line: usize) {
    let list = popup.popup_list();
    if select(list, line) {
        // SAFETY: the list has the line, whose text lives as long as the form.
        unsafe {
            CtlSetLabel(
                pointer_to(popup),
                LstGetSelectionText(pointer_to(list), line as i16),
            )
        }
    }
}

pub fn edit(field: ObjectId, text: &[u8]) {
    let pointer = pointer_to(field);
    // SAFETY: the field is on an open form, and copies the text.
    unsafe {
        FrmSetFocus(top(), index_of(field));
        if !text.is_empty() && FldInsert(pointer, text.as_ptr(), text.len() as u16) != 0 {
            FldSetSelection(pointer, 0, text.len() as u16);
        }
    }
}

pub fn field_text(field: ObjectId) -> Text {
    let field = pointer_to(field);
    // SAFETY: the field is on an open form, and its text is copied before any other call.
    unsafe {
        let length = usize::from(FldGetTextLength(field));
        Text::of(if length == 0 {
            &[]
        } else {
            slice::from_raw_parts(FldGetTextPtr(field), length)
        })
    }
}

#[inline(never)]
pub fn alert(alert: AlertId, detail: &[u8]) -> u8 {
    // The system would expand a ^1 in the detail for ever, so a look-alike stands in for the caret.
    const CIRCUMFLEX: u8 = 0x88;
    let mut shown = Text::new();
    for &character in detail {
        shown.push(if character == b'^' {
            CIRCUMFLEX
        } else {
            character
        });
    }
    let (shown, unused) = (with_zero(&shown), c" ".as_ptr().cast());
    // SAFETY: all three strings end with a zero, and the id names an alert of ours.
    unsafe { FrmCustomAlert(alert.0, shown.as_ptr(), unused, unused) as u8 }
}

pub fn help(text: TextId) {
    // SAFETY: the id names a string of ours.
    unsafe { FrmHelp(text.0) }
}
