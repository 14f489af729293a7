; Control flow, calls, globals and the stack.

%Pair = type { i8, i32 }

@text = private unnamed_addr constant [5 x i8] c"a\\\00\FF;", align 1
@counter = internal global i16 -2, align 2
@zeroed = internal global [3 x i32] zeroinitializer, align 2
@mixed = internal constant { i8, i24, [2 x %Pair], <{ i8, i16 }>, i64 } { i8 1, i24 131844, [2 x %Pair] [%Pair { i8 5, i32 6 }, %Pair poison], <{ i8, i16 }> <{ i8 7, i16 2057 }>, i64 -2 }, align 4
@pointers = internal constant <{ ptr, [2 x i8], ptr, ptr }> <{ ptr getelementptr inbounds nuw (i8, ptr @text, i32 3), [2 x i8] undef, ptr @"_ZN4demo6double17h0123456789abcdefE", ptr inttoptr (i32 7 to ptr) }>, align 2
@twin = unnamed_addr alias i32 (i32), ptr @fibonacci

; The entry block has no label, and is known to the phis as %1.
define i32 @fibonacci(i32 %0) {
  br label %2
2:
  %a = phi i32 [ 0, %1 ], [ %b, %2 ]
  %b = phi i32 [ 1, %1 ], [ %sum, %2 ]
  %left = phi i32 [ %0, %1 ], [ %fewer, %2 ]
  %sum = add i32 %a, %b
  %fewer = add nsw i32 %left, -1
  %done = icmp eq i32 %left, 0
  br i1 %done, label %"the end", label %2, !prof !0
"the end":                                        ; preds = %2
  ret i32 %a
}

; Two phis that read each other.
define i32 @swap(i32 %turns) {
start:
  br label %again
again:
  %a = phi i32 [ 1, %start ], [ %b, %again ]
  %b = phi i32 [ 2, %start ], [ %a, %again ]
  %turn = phi i32 [ 0, %start ], [ %next, %again ]
  %next = add i32 %turn, 1
  %more = icmp ult i32 %turn, %turns
  br i1 %more, label %again, label %end
end:
  %tens = mul i32 %a, 10
  %r = add i32 %tens, %b
  ret i32 %r
}

; Dense enough for a jump table.
define i32 @choose(i32 %key) {
start:
  switch i32 %key, label %never [
    i32 0, label %end
    i32 1, label %one
    i32 2, label %two
    i32 3, label %end
    i32 4, label %four
    i32 5, label %five
    i32 6, label %trap
  ]
one:
  %twin = call i32 @twin(i32 10)
  br label %end
two:
  %swapped = tail call i32 @swap(i32 %key)
  br label %end
four:
  br label %end
five:
  %known = call i1 @llvm.is.constant.i32(i32 %key)
  %wide = zext i1 %known to i32
  br label %end
trap:
  call void @llvm.trap()
  unreachable
never:
  unreachable
end:
  %r = phi i32 [ 7, %start ], [ 7, %start ], [ %twin, %one ], [ %swapped, %two ], [ 44, %four ], [ %wide, %five ]
  ret i32 %r
}

define internal { i16, ptr } @"_ZN4demo6double17h0123456789abcdefE"(i8 signext %small, ptr %p, i16 %x) #0 {
  %wide = sext i8 %small to i16
  %twice = shl i16 %x, 1
  %sum = add i16 %twice, %wide
  %half = insertvalue { i16, ptr } poison, i16 %sum, 0
  %whole = insertvalue { i16, ptr } %half, ptr %p, 1
  ret { i16, ptr } %whole
}

; 2 * (x as u16) + (y as i8), plus the byte that @pointers points to, plus 7.
define i32 @through_pointers(i32 %x, i32 %y) {
  %function = load volatile ptr, ptr getelementptr (i8, ptr @pointers, i32 6), align 2
  %place = load ptr, ptr @pointers, align 1
  %number = load ptr, ptr getelementptr (<{ ptr, [2 x i8], ptr, ptr }>, ptr @pointers, i32 0, i32 3), align 2
  %short = trunc i32 %x to i16
  %small = trunc i32 %y to i8
  %pair = call { i16, ptr } %function(i8 %small, ptr nonnull align 1 dereferenceable(1) %place, i16 %short) #0
  %sum = extractvalue { i16, ptr } %pair, 0
  %same = extractvalue { i16, ptr } %pair, 1
  %byte = load i8, ptr %same, align 1, !noundef !0
  %sum.wide = zext i16 %sum to i32
  %byte.wide = zext i8 %byte to i32
  %end = getelementptr i8, ptr %number, i32 %sum.wide
  %end.address = ptrtoint ptr %end to i32
  %r = add i32 %end.address, %byte.wide
  ret i32 %r
}

define void @copy_constants(ptr %to) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %to) ]
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr @mixed, i32 32, i1 false)
  %after = getelementptr i8, ptr %to, i32 32
  call void @llvm.memcpy.p0.p0.i32(ptr %after, ptr @text, i32 sub (i32 ptrtoint (ptr getelementptr (i8, ptr @text, i32 5) to i32), i32 ptrtoint (ptr @text to i32)), i1 false)
  ret void
}

define i32 @count() {
  %old = load i16, ptr @counter, align 2
  %new = add i16 %old, 1
  store volatile i16 %new, ptr @counter, align 2
  %zero = load i32, ptr getelementptr ([3 x i32], ptr @zeroed, i32 0, i32 2), align 2
  %wide = sext i16 %new to i32
  %r = add i32 %wide, %zero
  ret i32 %r
}

define internal void @fill(ptr %buffer, i8 %byte) #0 {
  call void @llvm.memset.p0.i32(ptr %buffer, i8 %byte, i32 1000, i1 false)
  ret void
}

; %kept is live around the loop, %first and %second in turn within it, and %unmarked throughout.
; Gives 1 + 2 + turns * (3 + 4).
define i32 @lifetimes(i32 %turns) {
start:
  %first = alloca [1000 x i8], align 1
  %kept = alloca [1001 x i8], align 1
  %second = alloca [1000 x i8], align 2
  %unmarked = alloca [1000 x i8], align 1
  call void @fill(ptr %unmarked, i8 1)
  call void @llvm.lifetime.start.p0(ptr nonnull %kept)
  call void @fill(ptr %kept, i8 2)
  br label %again
end:
  %one = load i8, ptr %unmarked, align 1
  %two = load i8, ptr %kept, align 1
  call void @llvm.lifetime.end.p0(ptr nonnull %kept)
  %three = add i8 %one, %two
  %all = add i8 %three, %sum
  %r = zext i8 %all to i32
  ret i32 %r
again:
  %total = phi i8 [ 0, %start ], [ %sum, %later ]
  %left = phi i32 [ %turns, %start ], [ %fewer, %later ]
  call void @llvm.lifetime.start.p0(ptr %first)
  call void @fill(ptr %first, i8 3)
  %a = load i8, ptr %first, align 1
  call void @llvm.lifetime.end.p0(ptr %first)
  call void @llvm.lifetime.start.p0(ptr %second)
  br label %later
later:
  call void @fill(ptr %second, i8 4)
  %word = load i16, ptr %second, align 2
  call void @llvm.lifetime.end.p0(ptr %second)
  %b = trunc i16 %word to i8
  %both = add i8 %a, %b
  %sum = add i8 %total, %both
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %end, label %again
}

attributes #0 = { noinline nounwind "target-cpu"="M68000" }

!0 = !{}

; Arguments of every kind in registers, which a recursive call takes in another order.
define internal fastcc { i8, i32 } @mix(i8 %depth, ptr %p, i16 %a, ptr %q, i32 %b, ptr %r, i1 %flag, i32 %c) {
  %done = icmp eq i8 %depth, 0
  br i1 %done, label %last, label %deeper
deeper:
  %less = sub i8 %depth, 1
  %product = mul i32 %b, %c
  %other = xor i1 %flag, true
  %inner = call fastcc { i8, i32 } @mix(i8 %less, ptr %q, i16 %a, ptr %r, i32 %c, ptr %p, i1 %other, i32 %product)
  ret { i8, i32 } %inner
last:
  %pn = ptrtoint ptr %p to i32
  %qn = ptrtoint ptr %q to i32
  %rn = ptrtoint ptr %r to i32
  %an = zext i16 %a to i32
  %s1 = sub i32 %pn, %qn
  %s2 = xor i32 %s1, %rn
  %s3 = add i32 %s2, %an
  %s4 = sub i32 %s3, %b
  %s5 = xor i32 %s4, %c
  %small = zext i1 %flag to i8
  %half = insertvalue { i8, i32 } poison, i8 %small, 0
  %both = insertvalue { i8, i32 } %half, i32 %s5, 1
  ret { i8, i32 } %both
}

define internal fastcc i64 @joined(i8 %high, i32 %low) {
  %wide_high = zext i8 %high to i64
  %raised = shl i64 %wide_high, 32
  %wide_low = zext i32 %low to i64
  %whole = or i64 %raised, %wide_low
  ret i64 %whole
}

define i64 @in_registers(i64 %x, i64 %turns) {
  %depth = trunc i64 %turns to i8
  %b = trunc i64 %x to i32
  %a = trunc i64 %x to i16
  %p = inttoptr i32 %b to ptr
  %pair = call fastcc { i8, i32 } @mix(i8 %depth, ptr %p, i16 %a, ptr inttoptr (i32 70000 to ptr), i32 %b, ptr inttoptr (i32 5 to ptr), i1 true, i32 77)
  %flag = extractvalue { i8, i32 } %pair, 0
  %sum = extractvalue { i8, i32 } %pair, 1
  %whole = call fastcc i64 @joined(i8 %flag, i32 %sum)
  ret i64 %whole
}
