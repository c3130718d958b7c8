;; Lists, memory and noise. `memory.py` says how values lie. A name such as $at is an address, and $list a value.
;; Nothing checks for room: running off the end of memory traps, and the machine then tries again with more.

(global $top (mut i32) (i32.const 0))
(global $patience (mut i32) (i32.const 0x40000)) ;; how much may pile up before it is collected

(func $trap (param $code i64) (param $site i64) (result i64)
  (i64.store (i32.const 512) (i64.or (i64.shl (local.get $site) (i64.const 8)) (local.get $code)))
  unreachable)

(func $new (param $length i32) (param $room i32) (result i32) (local $at i32)
  (i32.store (local.tee $at (global.get $top)) (local.get $length))
  (i32.store offset=4 (local.get $at) (local.get $room))
  (i64.store offset=8 (local.get $at) (i64.extend_i32_u (i32.add (local.get $at) (i32.const 16))))
  (global.set $top (i32.add (i32.add (local.get $at) (i32.const 16)) (i32.shl (local.get $room) (i32.const 3))))
  (if (i32.gt_u (local.get $room) (i32.const 0x4000000)) (then unreachable))
  (local.get $at))

;; Gives the end of what it wrote. The two may overlap if $to comes first.
(func $shift (param $to i32) (param $from i32) (param $count i32) (result i32)
  (if (local.get $count) (then (loop
    (i64.store (local.get $to) (i64.load (local.get $from)))
    (local.set $to (i32.add (local.get $to) (i32.const 8)))
    (local.set $from (i32.add (local.get $from) (i32.const 8)))
    (br_if 0 (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))))
  (local.get $to))

(func $list_of (param $from i32) (param $count i32) (result i64) (local $at i32) (local $to i32) (local $end i32)
  (i32.store (local.tee $at (global.get $top)) (local.get $count))
  (i32.store offset=4 (local.get $at) (i32.add (local.get $count) (i32.const 6)))
  (i64.store offset=8 (local.get $at) (i64.extend_i32_u (local.tee $to (i32.add (local.get $at) (i32.const 16)))))
  (local.set $end (i32.add (local.get $to) (i32.shl (local.get $count) (i32.const 3))))
  (global.set $top (i32.add (local.get $end) (i32.const 48)))
  ;; Four at a time, into room that is spare.
  (loop
    (i64.store (local.get $to) (i64.load (local.get $from)))
    (i64.store offset=8 (local.get $to) (i64.load offset=8 (local.get $from)))
    (i64.store offset=16 (local.get $to) (i64.load offset=16 (local.get $from)))
    (i64.store offset=24 (local.get $to) (i64.load offset=24 (local.get $from)))
    (local.set $from (i32.add (local.get $from) (i32.const 32)))
    (br_if 0 (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 32))) (local.get $end))))
  (i64.or (i64.extend_i32_u (local.get $at)) (i64.const 0x4000000000000000)))

(func $within (param $index i64) (param $length i64) (result i32)
  (local.set $index (i64.add (local.get $index) (i64.and (local.get $length) (i64.shr_s (local.get $index) (i64.const 63)))))
  (local.set $index (select (i64.const 0) (local.get $index) (i64.lt_s (local.get $index) (i64.const 0))))
  (i32.wrap_i64 (select (local.get $length) (local.get $index) (i64.gt_s (local.get $index) (local.get $length)))))

(func $slice (param $list i64) (param $start i64) (param $end i64) (result i64)
  (local $at i32) (local $first i32) (local $count i32)
  (local.set $at (i32.wrap_i64 (local.get $list)))
  (local.set $first (call $within (local.get $start) (i64.load32_u (local.get $at))))
  (local.set $count (i32.sub (call $within (local.get $end) (i64.load32_u (local.get $at))) (local.get $first)))
  (call $list_of
    (i32.add (i32.load offset=8 (local.get $at)) (i32.shl (local.get $first) (i32.const 3)))
    (select (local.get $count) (i32.const 0) (i32.gt_s (local.get $count) (i32.const 0)))))

(func $repeat (param $item i64) (param $times i64) (result i64) (local $at i32) (local $count i32)
  (local.set $count (select (i32.wrap_i64 (local.get $times)) (i32.const 0) (i64.gt_s (local.get $times) (i64.const 0))))
  (local.set $at (call $new (local.get $count) (local.get $count)))
  (if (local.get $count) (then (loop
    (i64.store offset=8 (i32.add (local.get $at) (i32.shl (local.get $count) (i32.const 3))) (local.get $item))
    (br_if 0 (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))))
  (i64.or (i64.extend_i32_u (local.get $at)) (i64.const 0x4000000000000000)))

(func $grow (param $at i32) (param $needed i32) (local $items i32)
  (local.set $needed (i32.add (i32.shl (local.get $needed) (i32.const 1)) (i32.const 12)))
  (local.set $items (i32.add (call $new (i32.const 0) (local.get $needed)) (i32.const 16)))
  (drop (call $shift (local.get $items) (i32.load offset=8 (local.get $at)) (i32.load (local.get $at))))
  (i32.store offset=4 (local.get $at) (local.get $needed))
  (i32.store offset=8 (local.get $at) (local.get $items)))

(func $extend (param $list i64) (param $more i64) (result i64) (local $at i32) (local $count i32) (local $length i32)
  (local.set $at (i32.wrap_i64 (local.get $list)))
  (local.set $count (i32.load (i32.wrap_i64 (local.get $more))))
  (local.set $length (i32.add (i32.load (local.get $at)) (local.get $count)))
  (if (i32.gt_u (local.get $length) (i32.load offset=4 (local.get $at)))
    (then (call $grow (local.get $at) (local.get $length))))
  (drop (call $shift
    (i32.add (i32.load offset=8 (local.get $at)) (i32.shl (i32.load (local.get $at)) (i32.const 3)))
    (i32.load offset=8 (i32.wrap_i64 (local.get $more)))
    (local.get $count)))
  (i32.store (local.get $at) (local.get $length))
  (i64.const 0))

(func $pop (param $list i64) (param $index i64) (result i64)
  (local $at i32) (local $place i32) (local $last i32) (local $item i64)
  (local.set $at (i32.wrap_i64 (local.get $list)))
  (local.set $place (i32.wrap_i64 (local.get $index)))
  (local.set $place (i32.add (local.get $place)
    (i32.and (i32.load (local.get $at)) (i32.shr_s (local.get $place) (i32.const 31)))))
  (if (i32.ge_u (local.get $place) (i32.load (local.get $at))) (then unreachable))
  (i32.store (local.get $at) (local.tee $last (i32.sub (i32.load (local.get $at)) (i32.const 1))))
  (local.set $last (i32.add (i32.load offset=8 (local.get $at)) (i32.shl (local.get $last) (i32.const 3))))
  (local.set $at (i32.add (i32.load offset=8 (local.get $at)) (i32.shl (local.get $place) (i32.const 3))))
  (local.set $item (i64.load (local.get $at)))
  ;; Two at a time. The word after the last item may be another list's, so it is read but never written.
  (if (i32.lt_u (local.get $at) (local.get $last)) (then (loop
    (v128.store (local.get $at) (v128.load offset=8 (local.get $at)))
    (br_if 0 (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $last))))))
  (local.get $item))

;; -1 if it is not there. It looks at eight items at once, since where a search ends is hard to predict.
(func $index (param $list i64) (param $item i64) (result i64)
  (local $at i32) (local $length i32) (local $place i32) (local $sought v128) (local $found i32)
  (local.set $at (i32.load offset=8 (i32.wrap_i64 (local.get $list))))
  (local.set $length (i32.load (i32.wrap_i64 (local.get $list))))
  (local.set $sought (i64x2.splat (local.get $item)))
  (loop
    (local.set $found (i16x8.bitmask (i16x8.narrow_i32x4_s
      (i16x8.narrow_i32x4_s (i64x2.eq (local.get $sought) (v128.load (local.get $at)))
        (i64x2.eq (local.get $sought) (v128.load offset=16 (local.get $at))))
      (i16x8.narrow_i32x4_s (i64x2.eq (local.get $sought) (v128.load offset=32 (local.get $at)))
        (i64x2.eq (local.get $sought) (v128.load offset=48 (local.get $at)))))))
    (local.set $place (i32.add (local.get $place) (i32.ctz (i32.or (local.get $found) (i32.const 256)))))
    (local.set $at (i32.add (local.get $at) (i32.const 64)))
    (br_if 0 (i32.and (i32.eqz (local.get $found)) (i32.lt_u (local.get $place) (local.get $length)))))
  (select (i64.extend_i32_u (local.get $place)) (i64.const -1) (i32.lt_u (local.get $place) (local.get $length))))

(func $remove (param $list i64) (param $item i64) (result i64)
  (call $pop (local.get $list) (call $index (local.get $list) (local.get $item))))

;; Puts the action in place of one with the same key. Gives whether there was one.
(func $replace (param $menu i64) (param $action i64) (result i32) (local $at i32) (local $end i32) (local $key i64)
  (local.set $key (i64.load offset=24 (i32.wrap_i64 (local.get $action))))
  (local.set $at (i32.load offset=8 (i32.wrap_i64 (local.get $menu))))
  (local.set $end (i32.add (local.get $at) (i32.shl (i32.load (i32.wrap_i64 (local.get $menu))) (i32.const 3))))
  (loop (if (i32.lt_u (local.get $at) (local.get $end)) (then
    (if (i64.eq (local.get $key) (i64.load offset=24 (i32.load (local.get $at))))
      (then (i64.store (local.get $at) (local.get $action)) (return (i32.const 1))))
    (local.set $at (i32.add (local.get $at) (i32.const 8)))
    (br 1))))
  (i32.const 0))

(func $mod (param $left i64) (param $right i64) (result i64) (local $rest i64)
  (local.set $rest (i64.rem_s (local.get $left) (local.get $right)))
  (select (i64.add (local.get $rest) (local.get $right)) (local.get $rest)
    (i32.and (i64.ne (local.get $rest) (i64.const 0))
      (i64.lt_s (i64.xor (local.get $rest) (local.get $right)) (i64.const 0)))))

(func $divide (param $left i64) (param $right i64) (result i64) (local $whole i64)
  (local.set $whole (i64.div_s (local.get $left) (local.get $right)))
  (i64.sub (local.get $whole) (i64.extend_i32_u
    (i32.and (i64.ne (i64.mul (local.get $whole) (local.get $right)) (local.get $left))
      (i64.lt_s (i64.xor (local.get $left) (local.get $right)) (i64.const 0))))))

;; The value as it will be once the copies, which start at $copies, have been moved down to $mark.
(func $moved (param $value i64) (param $mark i32) (param $copies i32) (result i64) (local $at i32) (local $copy i32)
  (local.set $at (i32.wrap_i64 (local.get $value)))
  (if (i32.or (i64.lt_s (local.get $value) (i64.const 0x4000000000000000)) (i32.lt_u (local.get $at) (local.get $mark)))
    (then (return (local.get $value))))
  (if (i32.eqz (i32.load offset=12 (local.get $at))) (then
    (local.set $copy (call $new (i32.load (local.get $at)) (i32.load (local.get $at))))
    (drop (call $shift
      (i32.add (local.get $copy) (i32.const 16)) (i32.load offset=8 (local.get $at)) (i32.load (local.get $at))))
    (i32.store offset=12 (local.get $at) (i32.add (local.get $mark) (i32.sub (local.get $copy) (local.get $copies))))
    (i32.store offset=8 (local.get $copy) (i32.add (i32.load offset=12 (local.get $at)) (i32.const 16)))))
  (i64.or (i64.load32_u offset=12 (local.get $at)) (i64.const 0x4000000000000000)))

;; Cheney's copying collector.
(func $collect (param $mark i32) (param $root i64) (result i64) (local $copies i32) (local $at i32) (local $left i32)
  (local.set $at (local.tee $copies (global.get $top)))
  (local.set $root (call $moved (local.get $root) (local.get $mark) (local.get $copies)))
  (loop (if (i32.lt_u (local.get $at) (global.get $top)) (then
    (local.set $left (i32.load (local.get $at)))
    (local.set $at (i32.add (local.get $at) (i32.const 16)))
    (if (local.get $left) (then (loop
      (if (i64.ge_s (i64.load (local.get $at)) (i64.const 0x4000000000000000)) (then
        (i64.store (local.get $at) (call $moved (i64.load (local.get $at)) (local.get $mark) (local.get $copies)))))
      (local.set $at (i32.add (local.get $at) (i32.const 8)))
      (br_if 0 (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))))
    (br 1))))
  (local.set $left (i32.sub (global.get $top) (local.get $copies)))
  (memory.copy (local.get $mark) (local.get $copies) (local.get $left))
  (global.set $top (i32.add (local.get $mark) (local.get $left)))
  (global.set $patience (i32.add (i32.const 0x40000) (i32.mul (local.get $left) (i32.const 8))))
  (local.get $root))

(func $heap_keep (param $mark i64) (param $root i64) (result i64)
  (if (result i64) (i32.gt_u (i32.sub (global.get $top) (i32.wrap_i64 (local.get $mark))) (global.get $patience))
    (then (call $collect (i32.wrap_i64 (local.get $mark)) (local.get $root)))
    (else (local.get $root))))

;; Writes a number in decimal, and gives the address after it.
(func $digits (param $at i32) (param $number i64) (result i32)
  (if (i64.lt_s (local.get $number) (i64.const 0)) (then
    (i32.store8 (local.get $at) (i32.const 45))
    (return (call $digits (i32.add (local.get $at) (i32.const 1)) (i64.sub (i64.const 0) (local.get $number))))))
  (if (i64.ge_u (local.get $number) (i64.const 10))
    (then (local.set $at (call $digits (local.get $at) (i64.div_u (local.get $number) (i64.const 10))))))
  (i64.store8 (local.get $at) (i64.add (i64.const 48) (i64.rem_u (local.get $number) (i64.const 10))))
  (i32.add (local.get $at) (i32.const 1)))

;; The text must fit one block of 168 bytes.
(func $noise (param $seed i64) (param $number i64) (param $count i64) (result i64)
  (local $at i32) (local $from i32) (local $left i32) (local $list i64)
  (memory.fill (i32.const 0) (i32.const 0) (i32.const 200))
  (local.set $from (i32.load offset=8 (i32.wrap_i64 (local.get $seed))))
  (local.set $left (i32.load (i32.wrap_i64 (local.get $seed))))
  (if (i32.gt_u (local.get $left) (i32.const 140)) (then unreachable))
  (loop (if (i32.lt_u (local.get $at) (local.get $left)) (then
    (i64.store8 (local.get $at) (i64.load (i32.add (local.get $from) (i32.shl (local.get $at) (i32.const 3)))))
    (local.set $at (i32.add (local.get $at) (i32.const 1)))
    (br 1))))
  (i32.store8 (local.get $at) (i32.const 47))
  (i32.store8 (call $digits (i32.add (local.get $at) (i32.const 1)) (local.get $number)) (i32.const 0x1f))
  (i32.store8 (i32.const 167) (i32.const 0x80))
  (local.set $left (i32.wrap_i64 (local.get $count)))
  (local.set $at (call $new (local.get $left) (local.get $left)))
  (local.set $list (i64.or (i64.extend_i32_u (local.get $at)) (i64.const 0x4000000000000000)))
  (local.set $from (i32.const 168))
  (loop (if (local.get $left) (then
    (if (i32.eq (local.get $from) (i32.const 168)) (then (call $permute) (local.set $from (i32.const 0))))
    (i64.store offset=16 (local.get $at) (i64.load32_u (local.get $from)))
    (local.set $at (i32.add (local.get $at) (i32.const 8)))
    (local.set $from (i32.add (local.get $from) (i32.const 4)))
    (local.set $left (i32.sub (local.get $left) (i32.const 1)))
    (br 1))))
  (local.get $list))

;; Picking a card shifts the later ones down. So a pick's first place is found by going back through the earlier picks,
;; and adding 1 for each that lay at or below it. That needs no branch, and is done for eight picks at once.
(func $drawn_by (param $cards i64) (param $numbers i64) (result i64)
  (local $count i32) (local $list i32) (local $picks i32) (local $from i32) (local $at i32) (local $back i32)
  (local $places v128) (local $turns v128)
  (local.set $count (i32.load (i32.wrap_i64 (local.get $cards))))
  (local.set $list (call $new (local.get $count) (local.get $count)))
  (local.set $picks (global.get $top))
  (local.set $from (i32.load offset=8 (i32.wrap_i64 (local.get $numbers))))
  (if (local.get $count) (then
    (loop
      (i32.store16 (i32.add (local.get $picks) (i32.shl (local.get $at) (i32.const 1)))
        (i32.rem_u (i32.load (i32.add (local.get $from) (i32.shl (local.get $at) (i32.const 3))))
          (i32.sub (local.get $count) (local.get $at))))
      (br_if 0 (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 1))) (local.get $count))))
    (local.set $at (i32.add (local.get $picks) (i32.shl (i32.shr_u (i32.sub (local.get $count) (i32.const 1))
      (i32.const 3)) (i32.const 4))))
    (loop
      (local.set $places (v128.load (local.get $at)))
      (local.set $back (i32.add (local.get $at) (i32.const 14)))
      (local.set $turns (v128.const i16x8 0 0 0 0 0 0 0 -1))
      (loop ;; within the eight, a pick counts only for those after it
        (local.set $places (i16x8.sub (local.get $places) (v128.and (local.get $turns) (i16x8.ge_s (local.get $places)
          (v128.load16_splat (local.tee $back (i32.sub (local.get $back) (i32.const 2))))))))
        (local.set $turns (i8x16.shuffle 2 3 4 5 6 7 8 9 10 11 12 13 14 15 14 15 (local.get $turns) (local.get $turns)))
        (br_if 0 (i32.gt_u (local.get $back) (local.get $at))))
      (if (i32.gt_u (local.get $back) (local.get $picks)) (then (loop
        (local.set $places (i16x8.sub (local.get $places) (i16x8.gt_s (local.get $places) (i16x8.add
          (v128.const i16x8 -1 -1 -1 -1 -1 -1 -1 -1)
          (v128.load16_splat (local.tee $back (i32.sub (local.get $back) (i32.const 2))))))))
        (br_if 0 (i32.gt_u (local.get $back) (local.get $picks))))))
      (v128.store (local.get $at) (local.get $places))
      (br_if 0 (i32.ge_u (local.tee $at (i32.sub (local.get $at) (i32.const 16))) (local.get $picks))))
    (local.set $from (i32.load offset=8 (i32.wrap_i64 (local.get $cards))))
    (loop
      (local.set $count (i32.sub (local.get $count) (i32.const 1)))
      (i64.store offset=16 (i32.add (local.get $list) (i32.shl (local.get $count) (i32.const 3)))
        (i64.load (i32.add (local.get $from) (i32.shl (i32.load16_u
          (i32.add (local.get $picks) (i32.shl (local.get $count) (i32.const 1)))) (i32.const 3)))))
      (br_if 0 (local.get $count)))))
  (i64.or (i64.extend_i32_u (local.get $list)) (i64.const 0x4000000000000000)))
