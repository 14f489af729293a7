; Each function is given an odd address, or reads the middle two bytes of a long word.

define i32 @join_bytes(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 1
  %high = load i8, ptr %p, align 1
  %low = load i8, ptr %q, align 1
  %high.wide = zext i8 %high to i16
  %low.wide = zext i8 %low to i16
  %raised = shl i16 %high.wide, 8
  %word = or i16 %raised, %low.wide
  %r = zext i16 %word to i32
  ret i32 %r
}

define i32 @match_bytes(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 1
  %first = load i8, ptr %p, align 1
  %second = load i8, ptr %q, align 1
  %first.matches = icmp eq i8 %first, 33
  %second.matches = icmp eq i8 %second, 50
  %both = and i1 %first.matches, %second.matches
  %r = zext i1 %both to i32
  ret i32 %r
}

define void @set_bytes(ptr %p0) {
  %p1 = getelementptr i8, ptr %p0, i32 1
  %p2 = getelementptr i8, ptr %p0, i32 2
  %p3 = getelementptr i8, ptr %p0, i32 3
  store i8 1, ptr %p0, align 1
  store i8 2, ptr %p1, align 1
  store i8 3, ptr %p2, align 1
  store i8 4, ptr %p3, align 1
  ret void
}

define void @copy_bytes(ptr %to) {
  %from = getelementptr i8, ptr %to, i32 4
  %word = load i16, ptr %from, align 1
  store i16 %word, ptr %to, align 1
  ret void
}

define i32 @middle_of_long(ptr %p) {
  %long = load i32, ptr %p, align 2
  %lowered = lshr i32 %long, 8
  %r = and i32 %lowered, 65535
  ret i32 %r
}

define i32 @middle_is_clear(ptr %p) {
  %long = load i32, ptr %p, align 2
  %middle = and i32 %long, 16776960
  %clear = icmp eq i32 %middle, 0
  %r = zext i1 %clear to i32
  ret i32 %r
}

define void @set_middle(ptr %p, i32 %word) {
  %long = load i32, ptr %p, align 2
  %ends = and i32 %long, -16776961
  %cut = and i32 %word, 65535
  %middle = shl i32 %cut, 8
  %new = or i32 %ends, %middle
  store i32 %new, ptr %p, align 2
  ret void
}

define void @copy_middle(ptr %p) {
  %long = load i32, ptr %p, align 2
  %lowered = lshr i32 %long, 8
  %middle = trunc i32 %lowered to i16
  %q = getelementptr i8, ptr %p, i32 4
  store i16 %middle, ptr %q, align 2
  ret void
}

define i32 @middle_of_argument(i32 %long) {
  %lowered = lshr i32 %long, 8
  %r = and i32 %lowered, 65535
  ret i32 %r
}

define i32 @middle_of_argument_is_clear(i32 %long) {
  %middle = and i32 %long, 16776960
  %clear = icmp eq i32 %middle, 0
  %r = zext i1 %clear to i32
  ret i32 %r
}

define i32 @bytes_of_local(i32 %long) {
  %local = alloca [4 x i8], align 4
  store i32 %long, ptr %local, align 4
  call void asm sideeffect "", "r,~{memory}"(ptr %local)
  %odd = getelementptr i8, ptr %local, i32 1
  %word = load i16, ptr %odd, align 1
  %r = zext i16 %word to i32
  ret i32 %r
}
