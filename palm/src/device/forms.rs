//! A stack of open forms, and the objects on the top one.

use core::ptr::null_mut;
use core::slice;

use palm_abi::system::{NO_SUCH_OBJECT, OBJECT_CONTROL, OBJECT_FIELD, OBJECT_LIST, Opaque};
use palm_abi::traps::*;

use super::c_string::with_zero;
use super::global::Global;
use crate::{ControlId, FieldId, FormId, ListId, PopupId, Text, TextId};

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

/// An object of the top form.
struct Object {
    index: u16,
    pointer: Opaque,
}

/// Panics unless the top form has an object of this id and kind. Anyone can make up an id, and the
/// system would take the object for the kind that a call expects.
fn object(id: u16, kind: u8) -> Object {
    let form = top();
    // SAFETY: the form is open, and the index is one of its own.
    unsafe {
        let index = FrmGetObjectIndex(form, id);
        assert!(index != NO_SUCH_OBJECT && FrmGetObjectType(form, index) == kind);
        Object {
            index,
            pointer: FrmGetObjectPtr(form, index),
        }
    }
}

pub fn reveal(control: ControlId) {
    // SAFETY: the index is of the same form.
    unsafe { FrmShowObject(top(), object(control.0, OBJECT_CONTROL).index) }
}

pub fn is_on(control: ControlId) -> bool {
    // SAFETY: it is a control on an open form.
    unsafe { CtlGetValue(object(control.0, OBJECT_CONTROL).pointer) != 0 }
}

pub fn set_on(control: ControlId, on: bool) {
    // SAFETY: it is a control on an open form.
    unsafe { CtlSetValue(object(control.0, OBJECT_CONTROL).pointer, on.into()) }
}

/// Panics if there is no memory for the lines, since an empty list would look as if they were lost.
pub fn set_lines(list: ListId, lines: &[u8]) {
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

        let table = chunk.cast::<*const u8>();
        let copy = chunk.add(table_size);
        copy.copy_from_nonoverlapping(lines.as_ptr(), lines.len());
        let mut slot = table;
        let mut start = 0;
        for (index, _) in lines.iter().enumerate().filter(|(_, byte)| **byte == 0) {
            slot.write(copy.add(start));
            slot = slot.add(1);
            start = index + 1;
        }
        LstSetListChoices(object(list.0, OBJECT_LIST).pointer, table, count as i16);
    }
}

pub fn selection(list: ListId) -> Option<usize> {
    // SAFETY: the list is on an open form.
    usize::try_from(unsafe { LstGetSelection(object(list.0, OBJECT_LIST).pointer) }).ok()
}

/// Does nothing, and returns false, if there is no such line.
pub fn select(list: ListId, line: usize) -> bool {
    let list = object(list.0, OBJECT_LIST).pointer;
    // SAFETY: the list is on an open form, and has the line.
    unsafe {
        let exists = line < usize::from(LstGetNumberOfItems(list));
        if exists {
            LstSetSelection(list, line as i16);
        }
        exists
    }
}

pub fn select_in_popup(popup: PopupId, line: usize) {
    let list = popup.list();
    if select(list, line) {
        // SAFETY: the list has the line, whose text lives as long as the form.
        unsafe {
            CtlSetLabel(
                object(popup.0, OBJECT_CONTROL).pointer,
                LstGetSelectionText(object(list.0, OBJECT_LIST).pointer, line as i16),
            )
        }
    }
}

pub fn edit(field: FieldId, text: &[u8]) {
    let Object { index, pointer } = object(field.0, OBJECT_FIELD);
    // SAFETY: the field is on an open form, and copies the text.
    unsafe {
        FrmSetFocus(top(), index);
        if !text.is_empty() && FldInsert(pointer, text.as_ptr(), text.len() as u16) != 0 {
            FldSetSelection(pointer, 0, text.len() as u16);
        }
    }
}

pub fn field_text(field: FieldId) -> Text {
    let field = object(field.0, OBJECT_FIELD).pointer;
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

pub fn alert(id: u16, detail: &[u8]) -> u8 {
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
    let shown = with_zero(&shown);
    let unused = c" ".as_ptr().cast();
    // SAFETY: all three strings end with a zero, and the id names an alert of ours.
    unsafe { FrmCustomAlert(id, shown.as_ptr(), unused, unused) as u8 }
}

pub fn help(text: TextId) {
    // SAFETY: the id names a string of ours.
    unsafe { FrmHelp(text.0) }
}
