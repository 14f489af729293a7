//! What the translator does not know, it refuses, and says where.

use translator::translate;

const SYMBOL: &str = "_ZN5games4Grid4draw17h0123456789abcdefE";

#[test]
fn a_refusal_names_the_function_the_line_and_the_cause() {
    for (instruction, cause) in [
        ("%r = fadd float 1.0, 2.0", "`fadd`"),
        ("%r = add i128 1, 2", "`i128`"),
        ("%r = add <2 x i8> %a, %a", "vectors"),
        ("%r = load atomic i8, ptr %p seq_cst, align 1", "`atomic`"),
        (
            "%r = load { i8, i8 }, ptr %p, align 1",
            "only integers and pointers",
        ),
        ("%r = alloca i8, i32 %n, align 1", "`i32`"),
        (
            "%r = call i8 @llvm.ushl.sat.i8(i8 1, i8 2)",
            "`llvm.ushl.sat.i8`",
        ),
        ("%r = call i8 @llvm.umin.i8(i8 1)", "`llvm.umin.i8`"),
        ("%r = extractvalue { i8 } poison, 1", "no member"),
        ("%r = extractvalue [1 x i8] c\"ab\", 0", "not of its type"),
        ("%r = extractvalue { i8 } { i16 1 }, 0", "not of its type"),
        ("%r = alloca [70000 x [70000 x i8]], align 1", "too large"),
        ("call void @f(ptr byval([8 x i8]) %p)", "`byval`"),
        ("call fastcc void %p()", "must name its function"),
        ("musttail call void @f()", "`musttail`"),
        (
            "call void asm sideeffect \"nop\", \"\"()",
            "inline assembly",
        ),
        ("store i8 1, ptr %p, align 1 surprise", "`surprise`"),
        ("store i8 1, ptr", "the end of the line"),
    ] {
        let ir = format!(
            "; a comment\ndefine void @{SYMBOL}(ptr %p) {{\n  {instruction}\n  ret void\n}}"
        );
        let message = translate(&ir).unwrap_err().to_string();
        assert!(
            message.starts_with("line 3 of the LLVM IR, in games::Grid::draw: "),
            "{message}"
        );
        assert!(
            message.contains(cause) && message.ends_with(instruction),
            "{message}"
        );
    }
}

#[test]
fn unknown_definitions_are_refused() {
    for (ir, function, cause) in [
        ("target datalayout = \"e-p:64:64\"", None, "data layout"),
        (
            "@x = thread_local global i8 0, align 1",
            None,
            "`thread_local`",
        ),
        (
            "@x = global i8 0, section \".vectors\", align 1",
            None,
            "`section`",
        ),
        (
            "@x = global %t zeroinitializer, align 1\n%t = type { %t }",
            None,
            "contains itself",
        ),
        ("module asm \"nop\"", None, "`module`"),
        ("declare i32 @printf(ptr, ...)", Some("printf"), "`...`"),
        ("define double @half(double %x) {", Some("half"), "`double`"),
        ("define void @cut_short() {", Some("cut_short"), "no end"),
    ] {
        let error = translate(ir).unwrap_err();
        assert_eq!(
            (error.line, error.function.as_deref()),
            (1, function),
            "{error}"
        );
        assert!(error.reason.contains(cause), "{error}");
    }
}

#[test]
fn instances_of_a_generic_function_get_readable_symbols_of_their_own() {
    let define = |symbol: &str| format!("define internal void @{symbol}() {{\n  ret void\n}}\n");
    let c = translate(&(define(SYMBOL) + &define(&SYMBOL.replace("0123", "3210")))).unwrap();
    assert!(
        c.contains(" games__Grid__draw(void)") && c.contains(" games__Grid__draw_2(void)"),
        "{c}"
    );
}
