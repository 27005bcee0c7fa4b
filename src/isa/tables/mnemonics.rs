// Generated from LLVM 22 by: UPDATE=1 cargo test -p llvm-oracle --test isa_tables -- --ignored
//! Each opcode's mnemonic and category.

use crate::isa::Category::*;
use crate::isa::opcode::MnemonicRow as Row;

/// A mnemonic's start and length in the text, and its category.
pub(crate) static ROWS: [Row; 4010] = [
Row(0, 0, Compiler), // 0
Row(0, 0, Control), // 1
Row(0, 0, Lds), // 2
Row(0, 0, Scalar), // 3
Row(0, 0, ScalarMemory), // 4
Row(0, 0, Vector), // 5
Row(0, 0, VectorMemory), // 6
Row(0, 17, VectorMemory), // 7 buffer_atomic_add
Row(0, 21, VectorMemory), // 8 buffer_atomic_add_f32
Row(21, 21, VectorMemory), // 9 buffer_atomic_add_f64
Row(42, 21, VectorMemory), // 10 buffer_atomic_add_u32
Row(63, 21, VectorMemory), // 11 buffer_atomic_add_u64
Row(84, 20, VectorMemory), // 12 buffer_atomic_add_x2
Row(104, 17, VectorMemory), // 13 buffer_atomic_and
Row(104, 21, VectorMemory), // 14 buffer_atomic_and_b32
Row(125, 21, VectorMemory), // 15 buffer_atomic_and_b64
Row(146, 20, VectorMemory), // 16 buffer_atomic_and_x2
Row(166, 21, VectorMemory), // 17 buffer_atomic_cmpswap
Row(166, 25, VectorMemory), // 18 buffer_atomic_cmpswap_b32
Row(191, 25, VectorMemory), // 19 buffer_atomic_cmpswap_b64
Row(216, 25, VectorMemory), // 20 buffer_atomic_cmpswap_f32
Row(241, 24, VectorMemory), // 21 buffer_atomic_cmpswap_x2
Row(265, 26, VectorMemory), // 22 buffer_atomic_cond_sub_u32
Row(291, 18, VectorMemory), // 23 buffer_atomic_csub
Row(291, 22, VectorMemory), // 24 buffer_atomic_csub_u32
Row(313, 17, VectorMemory), // 25 buffer_atomic_dec
Row(313, 21, VectorMemory), // 26 buffer_atomic_dec_u32
Row(334, 21, VectorMemory), // 27 buffer_atomic_dec_u64
Row(355, 20, VectorMemory), // 28 buffer_atomic_dec_x2
Row(375, 22, VectorMemory), // 29 buffer_atomic_fcmpswap
Row(375, 25, VectorMemory), // 30 buffer_atomic_fcmpswap_x2
Row(400, 18, VectorMemory), // 31 buffer_atomic_fmax
Row(400, 21, VectorMemory), // 32 buffer_atomic_fmax_x2
Row(421, 18, VectorMemory), // 33 buffer_atomic_fmin
Row(421, 21, VectorMemory), // 34 buffer_atomic_fmin_x2
Row(442, 17, VectorMemory), // 35 buffer_atomic_inc
Row(442, 21, VectorMemory), // 36 buffer_atomic_inc_u32
Row(463, 21, VectorMemory), // 37 buffer_atomic_inc_u64
Row(484, 20, VectorMemory), // 38 buffer_atomic_inc_x2
Row(504, 21, VectorMemory), // 39 buffer_atomic_max_f32
Row(525, 21, VectorMemory), // 40 buffer_atomic_max_f64
Row(546, 21, VectorMemory), // 41 buffer_atomic_max_i32
Row(567, 21, VectorMemory), // 42 buffer_atomic_max_i64
Row(588, 25, VectorMemory), // 43 buffer_atomic_max_num_f32
Row(613, 25, VectorMemory), // 44 buffer_atomic_max_num_f64
Row(638, 21, VectorMemory), // 45 buffer_atomic_max_u32
Row(659, 21, VectorMemory), // 46 buffer_atomic_max_u64
Row(680, 21, VectorMemory), // 47 buffer_atomic_min_f32
Row(701, 21, VectorMemory), // 48 buffer_atomic_min_f64
Row(722, 21, VectorMemory), // 49 buffer_atomic_min_i32
Row(743, 21, VectorMemory), // 50 buffer_atomic_min_i64
Row(764, 25, VectorMemory), // 51 buffer_atomic_min_num_f32
Row(789, 25, VectorMemory), // 52 buffer_atomic_min_num_f64
Row(814, 21, VectorMemory), // 53 buffer_atomic_min_u32
Row(835, 21, VectorMemory), // 54 buffer_atomic_min_u64
Row(856, 16, VectorMemory), // 55 buffer_atomic_or
Row(856, 20, VectorMemory), // 56 buffer_atomic_or_b32
Row(876, 20, VectorMemory), // 57 buffer_atomic_or_b64
Row(896, 19, VectorMemory), // 58 buffer_atomic_or_x2
Row(915, 25, VectorMemory), // 59 buffer_atomic_pk_add_bf16
Row(940, 24, VectorMemory), // 60 buffer_atomic_pk_add_f16
Row(964, 18, VectorMemory), // 61 buffer_atomic_smax
Row(964, 21, VectorMemory), // 62 buffer_atomic_smax_x2
Row(985, 18, VectorMemory), // 63 buffer_atomic_smin
Row(985, 21, VectorMemory), // 64 buffer_atomic_smin_x2
Row(1006, 17, VectorMemory), // 65 buffer_atomic_sub
Row(1006, 27, VectorMemory), // 66 buffer_atomic_sub_clamp_u32
Row(1033, 21, VectorMemory), // 67 buffer_atomic_sub_u32
Row(1054, 21, VectorMemory), // 68 buffer_atomic_sub_u64
Row(1075, 20, VectorMemory), // 69 buffer_atomic_sub_x2
Row(1095, 18, VectorMemory), // 70 buffer_atomic_swap
Row(1095, 22, VectorMemory), // 71 buffer_atomic_swap_b32
Row(1117, 22, VectorMemory), // 72 buffer_atomic_swap_b64
Row(1139, 21, VectorMemory), // 73 buffer_atomic_swap_x2
Row(1160, 18, VectorMemory), // 74 buffer_atomic_umax
Row(1160, 21, VectorMemory), // 75 buffer_atomic_umax_x2
Row(1181, 18, VectorMemory), // 76 buffer_atomic_umin
Row(1181, 21, VectorMemory), // 77 buffer_atomic_umin_x2
Row(1202, 17, VectorMemory), // 78 buffer_atomic_xor
Row(1202, 21, VectorMemory), // 79 buffer_atomic_xor_b32
Row(1223, 21, VectorMemory), // 80 buffer_atomic_xor_b64
Row(1244, 20, VectorMemory), // 81 buffer_atomic_xor_x2
Row(1264, 14, VectorMemory), // 82 buffer_gl0_inv
Row(1278, 14, VectorMemory), // 83 buffer_gl1_inv
Row(1292, 10, VectorMemory), // 84 buffer_inv
Row(1292, 12, VectorMemory), // 85 buffer_invl2
Row(1304, 16, VectorMemory), // 86 buffer_load_b128
Row(1320, 15, VectorMemory), // 87 buffer_load_b32
Row(1335, 15, VectorMemory), // 88 buffer_load_b64
Row(1350, 15, VectorMemory), // 89 buffer_load_b96
Row(1365, 19, VectorMemory), // 90 buffer_load_d16_b16
Row(1384, 24, VectorMemory), // 91 buffer_load_d16_format_x
Row(1384, 25, VectorMemory), // 92 buffer_load_d16_format_xy
Row(1384, 26, VectorMemory), // 93 buffer_load_d16_format_xyz
Row(1384, 27, VectorMemory), // 94 buffer_load_d16_format_xyzw
Row(1411, 22, VectorMemory), // 95 buffer_load_d16_hi_b16
Row(1433, 27, VectorMemory), // 96 buffer_load_d16_hi_format_x
Row(1460, 21, VectorMemory), // 97 buffer_load_d16_hi_i8
Row(1481, 21, VectorMemory), // 98 buffer_load_d16_hi_u8
Row(1502, 18, VectorMemory), // 99 buffer_load_d16_i8
Row(1520, 18, VectorMemory), // 100 buffer_load_d16_u8
Row(1538, 17, VectorMemory), // 101 buffer_load_dword
Row(1538, 19, VectorMemory), // 102 buffer_load_dwordx2
Row(1557, 19, VectorMemory), // 103 buffer_load_dwordx3
Row(1576, 19, VectorMemory), // 104 buffer_load_dwordx4
Row(1595, 27, VectorMemory), // 105 buffer_load_format_d16_hi_x
Row(1622, 24, VectorMemory), // 106 buffer_load_format_d16_x
Row(1622, 25, VectorMemory), // 107 buffer_load_format_d16_xy
Row(1622, 26, VectorMemory), // 108 buffer_load_format_d16_xyz
Row(1622, 27, VectorMemory), // 109 buffer_load_format_d16_xyzw
Row(1649, 20, VectorMemory), // 110 buffer_load_format_x
Row(1649, 21, VectorMemory), // 111 buffer_load_format_xy
Row(1649, 22, VectorMemory), // 112 buffer_load_format_xyz
Row(1649, 23, VectorMemory), // 113 buffer_load_format_xyzw
Row(1672, 15, VectorMemory), // 114 buffer_load_i16
Row(1687, 14, VectorMemory), // 115 buffer_load_i8
Row(1701, 17, VectorMemory), // 116 buffer_load_sbyte
Row(1701, 21, VectorMemory), // 117 buffer_load_sbyte_d16
Row(1701, 24, VectorMemory), // 118 buffer_load_sbyte_d16_hi
Row(1725, 21, VectorMemory), // 119 buffer_load_short_d16
Row(1725, 24, VectorMemory), // 120 buffer_load_short_d16_hi
Row(1749, 18, VectorMemory), // 121 buffer_load_sshort
Row(1767, 15, VectorMemory), // 122 buffer_load_u16
Row(1782, 14, VectorMemory), // 123 buffer_load_u8
Row(1796, 17, VectorMemory), // 124 buffer_load_ubyte
Row(1796, 21, VectorMemory), // 125 buffer_load_ubyte_d16
Row(1796, 24, VectorMemory), // 126 buffer_load_ubyte_d16_hi
Row(1820, 18, VectorMemory), // 127 buffer_load_ushort
Row(1838, 17, VectorMemory), // 128 buffer_store_b128
Row(1855, 16, VectorMemory), // 129 buffer_store_b16
Row(1871, 16, VectorMemory), // 130 buffer_store_b32
Row(1887, 16, VectorMemory), // 131 buffer_store_b64
Row(1903, 15, VectorMemory), // 132 buffer_store_b8
Row(1918, 16, VectorMemory), // 133 buffer_store_b96
Row(1934, 17, VectorMemory), // 134 buffer_store_byte
Row(1934, 24, VectorMemory), // 135 buffer_store_byte_d16_hi
Row(1958, 25, VectorMemory), // 136 buffer_store_d16_format_x
Row(1958, 26, VectorMemory), // 137 buffer_store_d16_format_xy
Row(1958, 27, VectorMemory), // 138 buffer_store_d16_format_xyz
Row(1958, 28, VectorMemory), // 139 buffer_store_d16_format_xyzw
Row(1986, 23, VectorMemory), // 140 buffer_store_d16_hi_b16
Row(2009, 22, VectorMemory), // 141 buffer_store_d16_hi_b8
Row(2031, 28, VectorMemory), // 142 buffer_store_d16_hi_format_x
Row(2059, 18, VectorMemory), // 143 buffer_store_dword
Row(2059, 20, VectorMemory), // 144 buffer_store_dwordx2
Row(2079, 20, VectorMemory), // 145 buffer_store_dwordx3
Row(2099, 20, VectorMemory), // 146 buffer_store_dwordx4
Row(2119, 28, VectorMemory), // 147 buffer_store_format_d16_hi_x
Row(2147, 25, VectorMemory), // 148 buffer_store_format_d16_x
Row(2147, 26, VectorMemory), // 149 buffer_store_format_d16_xy
Row(2147, 27, VectorMemory), // 150 buffer_store_format_d16_xyz
Row(2147, 28, VectorMemory), // 151 buffer_store_format_d16_xyzw
Row(2175, 21, VectorMemory), // 152 buffer_store_format_x
Row(2175, 22, VectorMemory), // 153 buffer_store_format_xy
Row(2175, 23, VectorMemory), // 154 buffer_store_format_xyz
Row(2175, 24, VectorMemory), // 155 buffer_store_format_xyzw
Row(2199, 22, VectorMemory), // 156 buffer_store_lds_dword
Row(2221, 18, VectorMemory), // 157 buffer_store_short
Row(2221, 25, VectorMemory), // 158 buffer_store_short_d16_hi
Row(2246, 14, VectorMemory), // 159 buffer_wbinvl1
Row(2246, 17, VectorMemory), // 160 buffer_wbinvl1_sc
Row(2263, 18, VectorMemory), // 161 buffer_wbinvl1_vol
Row(2281, 11, VectorMemory), // 162 buffer_wbl2
Row(2292, 30, VectorMemory), // 163 cluster_load_async_to_lds_b128
Row(2322, 29, VectorMemory), // 164 cluster_load_async_to_lds_b32
Row(2351, 29, VectorMemory), // 165 cluster_load_async_to_lds_b64
Row(2380, 28, VectorMemory), // 166 cluster_load_async_to_lds_b8
Row(2408, 17, VectorMemory), // 167 cluster_load_b128
Row(2425, 16, VectorMemory), // 168 cluster_load_b32
Row(2441, 16, VectorMemory), // 169 cluster_load_b64
Row(2457, 10, Lds), // 170 ds_add_f32
Row(2467, 10, Lds), // 171 ds_add_f64
Row(2477, 17, Lds), // 172 ds_add_gs_reg_rtn
Row(2494, 14, Lds), // 173 ds_add_rtn_f32
Row(2508, 14, Lds), // 174 ds_add_rtn_f64
Row(2522, 14, Lds), // 175 ds_add_rtn_u32
Row(2536, 14, Lds), // 176 ds_add_rtn_u64
Row(2550, 15, Lds), // 177 ds_add_src2_f32
Row(2565, 15, Lds), // 178 ds_add_src2_u32
Row(2580, 15, Lds), // 179 ds_add_src2_u64
Row(2595, 10, Lds), // 180 ds_add_u32
Row(2605, 10, Lds), // 181 ds_add_u64
Row(2615, 10, Lds), // 182 ds_and_b32
Row(2625, 10, Lds), // 183 ds_and_b64
Row(2635, 14, Lds), // 184 ds_and_rtn_b32
Row(2649, 14, Lds), // 185 ds_and_rtn_b64
Row(2663, 15, Lds), // 186 ds_and_src2_b32
Row(2678, 15, Lds), // 187 ds_and_src2_b64
Row(2693, 9, Lds), // 188 ds_append
Row(2702, 34, Lds), // 189 ds_atomic_async_barrier_arrive_b64
Row(2736, 32, Lds), // 190 ds_atomic_barrier_arrive_rtn_b64
Row(2768, 15, Lds), // 191 ds_bpermute_b32
Row(2783, 18, Lds), // 192 ds_bpermute_fi_b32
Row(2801, 31, Lds), // 193 ds_bvh_stack_push4_pop1_rtn_b32
Row(2832, 31, Lds), // 194 ds_bvh_stack_push8_pop1_rtn_b32
Row(2863, 31, Lds), // 195 ds_bvh_stack_push8_pop2_rtn_b64
Row(2894, 20, Lds), // 196 ds_bvh_stack_rtn_b32
Row(2914, 12, Lds), // 197 ds_cmpst_b32
Row(2926, 12, Lds), // 198 ds_cmpst_b64
Row(2938, 12, Lds), // 199 ds_cmpst_f32
Row(2950, 12, Lds), // 200 ds_cmpst_f64
Row(2962, 16, Lds), // 201 ds_cmpst_rtn_b32
Row(2978, 16, Lds), // 202 ds_cmpst_rtn_b64
Row(2994, 16, Lds), // 203 ds_cmpst_rtn_f32
Row(3010, 16, Lds), // 204 ds_cmpst_rtn_f64
Row(3026, 15, Lds), // 205 ds_cmpstore_b32
Row(3041, 15, Lds), // 206 ds_cmpstore_b64
Row(3056, 15, Lds), // 207 ds_cmpstore_f32
Row(3071, 15, Lds), // 208 ds_cmpstore_f64
Row(3086, 19, Lds), // 209 ds_cmpstore_rtn_b32
Row(3105, 19, Lds), // 210 ds_cmpstore_rtn_b64
Row(3124, 19, Lds), // 211 ds_cmpstore_rtn_f32
Row(3143, 19, Lds), // 212 ds_cmpstore_rtn_f64
Row(3162, 19, Lds), // 213 ds_cond_sub_rtn_u32
Row(3181, 15, Lds), // 214 ds_cond_sub_u32
Row(3196, 21, Lds), // 215 ds_condxchg32_rtn_b64
Row(3217, 10, Lds), // 216 ds_consume
Row(3227, 14, Lds), // 217 ds_dec_rtn_u32
Row(3241, 14, Lds), // 218 ds_dec_rtn_u64
Row(3255, 15, Lds), // 219 ds_dec_src2_u32
Row(3270, 15, Lds), // 220 ds_dec_src2_u64
Row(3285, 10, Lds), // 221 ds_dec_u32
Row(3295, 10, Lds), // 222 ds_dec_u64
Row(3305, 14, Lds), // 223 ds_direct_load
Row(3319, 14, Lds), // 224 ds_gws_barrier
Row(3333, 11, Lds), // 225 ds_gws_init
Row(3344, 14, Lds), // 226 ds_gws_sema_br
Row(3358, 13, Lds), // 227 ds_gws_sema_p
Row(3371, 23, Lds), // 228 ds_gws_sema_release_all
Row(3394, 13, Lds), // 229 ds_gws_sema_v
Row(3407, 14, Lds), // 230 ds_inc_rtn_u32
Row(3421, 14, Lds), // 231 ds_inc_rtn_u64
Row(3435, 15, Lds), // 232 ds_inc_src2_u32
Row(3450, 15, Lds), // 233 ds_inc_src2_u64
Row(3465, 10, Lds), // 234 ds_inc_u32
Row(3475, 10, Lds), // 235 ds_inc_u64
Row(3485, 17, Lds), // 236 ds_load_2addr_b32
Row(3502, 17, Lds), // 237 ds_load_2addr_b64
Row(3519, 26, Lds), // 238 ds_load_2addr_stride64_b32
Row(3545, 26, Lds), // 239 ds_load_2addr_stride64_b64
Row(3571, 18, Lds), // 240 ds_load_addtid_b32
Row(3589, 12, Lds), // 241 ds_load_b128
Row(3601, 11, Lds), // 242 ds_load_b32
Row(3612, 11, Lds), // 243 ds_load_b64
Row(3623, 11, Lds), // 244 ds_load_b96
Row(3634, 11, Lds), // 245 ds_load_i16
Row(3645, 10, Lds), // 246 ds_load_i8
Row(3645, 14, Lds), // 247 ds_load_i8_d16
Row(3645, 17, Lds), // 248 ds_load_i8_d16_hi
Row(3662, 17, Lds), // 249 ds_load_tr16_b128
Row(3679, 15, Lds), // 250 ds_load_tr4_b64
Row(3694, 15, Lds), // 251 ds_load_tr6_b96
Row(3709, 15, Lds), // 252 ds_load_tr8_b64
Row(3724, 11, Lds), // 253 ds_load_u16
Row(3724, 15, Lds), // 254 ds_load_u16_d16
Row(3724, 18, Lds), // 255 ds_load_u16_d16_hi
Row(3742, 10, Lds), // 256 ds_load_u8
Row(3742, 14, Lds), // 257 ds_load_u8_d16
Row(3742, 17, Lds), // 258 ds_load_u8_d16_hi
Row(3759, 10, Lds), // 259 ds_max_f32
Row(3769, 10, Lds), // 260 ds_max_f64
Row(3779, 10, Lds), // 261 ds_max_i32
Row(3789, 10, Lds), // 262 ds_max_i64
Row(3799, 14, Lds), // 263 ds_max_num_f32
Row(3813, 14, Lds), // 264 ds_max_num_f64
Row(3827, 18, Lds), // 265 ds_max_num_rtn_f32
Row(3845, 18, Lds), // 266 ds_max_num_rtn_f64
Row(3863, 14, Lds), // 267 ds_max_rtn_f32
Row(3877, 14, Lds), // 268 ds_max_rtn_f64
Row(3891, 14, Lds), // 269 ds_max_rtn_i32
Row(3905, 14, Lds), // 270 ds_max_rtn_i64
Row(3919, 14, Lds), // 271 ds_max_rtn_u32
Row(3933, 14, Lds), // 272 ds_max_rtn_u64
Row(3947, 15, Lds), // 273 ds_max_src2_f32
Row(3962, 15, Lds), // 274 ds_max_src2_f64
Row(3977, 15, Lds), // 275 ds_max_src2_i32
Row(3992, 15, Lds), // 276 ds_max_src2_i64
Row(4007, 15, Lds), // 277 ds_max_src2_u32
Row(4022, 15, Lds), // 278 ds_max_src2_u64
Row(4037, 10, Lds), // 279 ds_max_u32
Row(4047, 10, Lds), // 280 ds_max_u64
Row(4057, 10, Lds), // 281 ds_min_f32
Row(4067, 10, Lds), // 282 ds_min_f64
Row(4077, 10, Lds), // 283 ds_min_i32
Row(4087, 10, Lds), // 284 ds_min_i64
Row(4097, 14, Lds), // 285 ds_min_num_f32
Row(4111, 14, Lds), // 286 ds_min_num_f64
Row(4125, 18, Lds), // 287 ds_min_num_rtn_f32
Row(4143, 18, Lds), // 288 ds_min_num_rtn_f64
Row(4161, 14, Lds), // 289 ds_min_rtn_f32
Row(4175, 14, Lds), // 290 ds_min_rtn_f64
Row(4189, 14, Lds), // 291 ds_min_rtn_i32
Row(4203, 14, Lds), // 292 ds_min_rtn_i64
Row(4217, 14, Lds), // 293 ds_min_rtn_u32
Row(4231, 14, Lds), // 294 ds_min_rtn_u64
Row(4245, 15, Lds), // 295 ds_min_src2_f32
Row(4260, 15, Lds), // 296 ds_min_src2_f64
Row(4275, 15, Lds), // 297 ds_min_src2_i32
Row(4290, 15, Lds), // 298 ds_min_src2_i64
Row(4305, 15, Lds), // 299 ds_min_src2_u32
Row(4320, 15, Lds), // 300 ds_min_src2_u64
Row(4335, 10, Lds), // 301 ds_min_u32
Row(4345, 10, Lds), // 302 ds_min_u64
Row(4355, 12, Lds), // 303 ds_mskor_b32
Row(4367, 12, Lds), // 304 ds_mskor_b64
Row(4379, 16, Lds), // 305 ds_mskor_rtn_b32
Row(4395, 16, Lds), // 306 ds_mskor_rtn_b64
Row(4411, 6, Lds), // 307 ds_nop
Row(4417, 9, Lds), // 308 ds_or_b32
Row(4426, 9, Lds), // 309 ds_or_b64
Row(4435, 13, Lds), // 310 ds_or_rtn_b32
Row(4448, 13, Lds), // 311 ds_or_rtn_b64
Row(4461, 14, Lds), // 312 ds_or_src2_b32
Row(4475, 14, Lds), // 313 ds_or_src2_b64
Row(4489, 16, Lds), // 314 ds_ordered_count
Row(4505, 13, Lds), // 315 ds_param_load
Row(4518, 14, Lds), // 316 ds_permute_b32
Row(4532, 14, Lds), // 317 ds_pk_add_bf16
Row(4546, 13, Lds), // 318 ds_pk_add_f16
Row(4559, 18, Lds), // 319 ds_pk_add_rtn_bf16
Row(4577, 17, Lds), // 320 ds_pk_add_rtn_f16
Row(4594, 12, Lds), // 321 ds_read2_b32
Row(4606, 12, Lds), // 322 ds_read2_b64
Row(4618, 16, Lds), // 323 ds_read2st64_b32
Row(4634, 16, Lds), // 324 ds_read2st64_b64
Row(4650, 18, Lds), // 325 ds_read_addtid_b32
Row(4668, 12, Lds), // 326 ds_read_b128
Row(4680, 11, Lds), // 327 ds_read_b32
Row(4691, 11, Lds), // 328 ds_read_b64
Row(4691, 18, Lds), // 329 ds_read_b64_tr_b16
Row(4709, 17, Lds), // 330 ds_read_b64_tr_b4
Row(4726, 17, Lds), // 331 ds_read_b64_tr_b8
Row(4743, 11, Lds), // 332 ds_read_b96
Row(4743, 17, Lds), // 333 ds_read_b96_tr_b6
Row(4760, 11, Lds), // 334 ds_read_i16
Row(4771, 10, Lds), // 335 ds_read_i8
Row(4771, 14, Lds), // 336 ds_read_i8_d16
Row(4771, 17, Lds), // 337 ds_read_i8_d16_hi
Row(4788, 11, Lds), // 338 ds_read_u16
Row(4788, 15, Lds), // 339 ds_read_u16_d16
Row(4788, 18, Lds), // 340 ds_read_u16_d16_hi
Row(4806, 10, Lds), // 341 ds_read_u8
Row(4806, 14, Lds), // 342 ds_read_u8_d16
Row(4806, 17, Lds), // 343 ds_read_u8_d16_hi
Row(4823, 15, Lds), // 344 ds_rsub_rtn_u32
Row(4838, 15, Lds), // 345 ds_rsub_rtn_u64
Row(4853, 16, Lds), // 346 ds_rsub_src2_u32
Row(4869, 16, Lds), // 347 ds_rsub_src2_u64
Row(4885, 11, Lds), // 348 ds_rsub_u32
Row(4896, 11, Lds), // 349 ds_rsub_u64
Row(4907, 18, Lds), // 350 ds_store_2addr_b32
Row(4925, 18, Lds), // 351 ds_store_2addr_b64
Row(4943, 27, Lds), // 352 ds_store_2addr_stride64_b32
Row(4970, 27, Lds), // 353 ds_store_2addr_stride64_b64
Row(4997, 19, Lds), // 354 ds_store_addtid_b32
Row(5016, 13, Lds), // 355 ds_store_b128
Row(5029, 12, Lds), // 356 ds_store_b16
Row(5029, 19, Lds), // 357 ds_store_b16_d16_hi
Row(5048, 12, Lds), // 358 ds_store_b32
Row(5060, 12, Lds), // 359 ds_store_b64
Row(5072, 11, Lds), // 360 ds_store_b8
Row(5072, 18, Lds), // 361 ds_store_b8_d16_hi
Row(5090, 12, Lds), // 362 ds_store_b96
Row(5102, 26, Lds), // 363 ds_storexchg_2addr_rtn_b32
Row(5128, 26, Lds), // 364 ds_storexchg_2addr_rtn_b64
Row(5154, 35, Lds), // 365 ds_storexchg_2addr_stride64_rtn_b32
Row(5189, 35, Lds), // 366 ds_storexchg_2addr_stride64_rtn_b64
Row(5224, 20, Lds), // 367 ds_storexchg_rtn_b32
Row(5244, 20, Lds), // 368 ds_storexchg_rtn_b64
Row(5264, 20, Lds), // 369 ds_sub_clamp_rtn_u32
Row(5284, 16, Lds), // 370 ds_sub_clamp_u32
Row(5300, 17, Lds), // 371 ds_sub_gs_reg_rtn
Row(5317, 14, Lds), // 372 ds_sub_rtn_u32
Row(5331, 14, Lds), // 373 ds_sub_rtn_u64
Row(5345, 15, Lds), // 374 ds_sub_src2_u32
Row(5360, 15, Lds), // 375 ds_sub_src2_u64
Row(5375, 10, Lds), // 376 ds_sub_u32
Row(5385, 10, Lds), // 377 ds_sub_u64
Row(5395, 14, Lds), // 378 ds_swizzle_b32
Row(5409, 15, Lds), // 379 ds_wrap_rtn_b32
Row(5424, 13, Lds), // 380 ds_write2_b32
Row(5437, 13, Lds), // 381 ds_write2_b64
Row(5450, 17, Lds), // 382 ds_write2st64_b32
Row(5467, 17, Lds), // 383 ds_write2st64_b64
Row(5484, 19, Lds), // 384 ds_write_addtid_b32
Row(5503, 13, Lds), // 385 ds_write_b128
Row(5516, 12, Lds), // 386 ds_write_b16
Row(5516, 19, Lds), // 387 ds_write_b16_d16_hi
Row(5535, 12, Lds), // 388 ds_write_b32
Row(5547, 12, Lds), // 389 ds_write_b64
Row(5559, 11, Lds), // 390 ds_write_b8
Row(5559, 18, Lds), // 391 ds_write_b8_d16_hi
Row(5577, 12, Lds), // 392 ds_write_b96
Row(5589, 17, Lds), // 393 ds_write_src2_b32
Row(5606, 17, Lds), // 394 ds_write_src2_b64
Row(5623, 18, Lds), // 395 ds_wrxchg2_rtn_b32
Row(5641, 18, Lds), // 396 ds_wrxchg2_rtn_b64
Row(5659, 22, Lds), // 397 ds_wrxchg2st64_rtn_b32
Row(5681, 22, Lds), // 398 ds_wrxchg2st64_rtn_b64
Row(5703, 17, Lds), // 399 ds_wrxchg_rtn_b32
Row(5720, 17, Lds), // 400 ds_wrxchg_rtn_b64
Row(5737, 10, Lds), // 401 ds_xor_b32
Row(5747, 10, Lds), // 402 ds_xor_b64
Row(5757, 14, Lds), // 403 ds_xor_rtn_b32
Row(5771, 14, Lds), // 404 ds_xor_rtn_b64
Row(5785, 15, Lds), // 405 ds_xor_src2_b32
Row(5800, 15, Lds), // 406 ds_xor_src2_b64
Row(5815, 3, Export), // 407 exp
Row(5815, 6, Export), // 408 export
Row(5821, 15, VectorMemory), // 409 flat_atomic_add
Row(5821, 19, VectorMemory), // 410 flat_atomic_add_f32
Row(5840, 19, VectorMemory), // 411 flat_atomic_add_f64
Row(5859, 19, VectorMemory), // 412 flat_atomic_add_u32
Row(5878, 19, VectorMemory), // 413 flat_atomic_add_u64
Row(5897, 18, VectorMemory), // 414 flat_atomic_add_x2
Row(5915, 15, VectorMemory), // 415 flat_atomic_and
Row(5915, 19, VectorMemory), // 416 flat_atomic_and_b32
Row(5934, 19, VectorMemory), // 417 flat_atomic_and_b64
Row(5953, 18, VectorMemory), // 418 flat_atomic_and_x2
Row(5971, 19, VectorMemory), // 419 flat_atomic_cmpswap
Row(5971, 23, VectorMemory), // 420 flat_atomic_cmpswap_b32
Row(5994, 23, VectorMemory), // 421 flat_atomic_cmpswap_b64
Row(6017, 23, VectorMemory), // 422 flat_atomic_cmpswap_f32
Row(6040, 22, VectorMemory), // 423 flat_atomic_cmpswap_x2
Row(6062, 24, VectorMemory), // 424 flat_atomic_cond_sub_u32
Row(6086, 15, VectorMemory), // 425 flat_atomic_dec
Row(6086, 19, VectorMemory), // 426 flat_atomic_dec_u32
Row(6105, 19, VectorMemory), // 427 flat_atomic_dec_u64
Row(6124, 18, VectorMemory), // 428 flat_atomic_dec_x2
Row(6142, 20, VectorMemory), // 429 flat_atomic_fcmpswap
Row(6142, 23, VectorMemory), // 430 flat_atomic_fcmpswap_x2
Row(6165, 16, VectorMemory), // 431 flat_atomic_fmax
Row(6165, 19, VectorMemory), // 432 flat_atomic_fmax_x2
Row(6184, 16, VectorMemory), // 433 flat_atomic_fmin
Row(6184, 19, VectorMemory), // 434 flat_atomic_fmin_x2
Row(6203, 15, VectorMemory), // 435 flat_atomic_inc
Row(6203, 19, VectorMemory), // 436 flat_atomic_inc_u32
Row(6222, 19, VectorMemory), // 437 flat_atomic_inc_u64
Row(6241, 18, VectorMemory), // 438 flat_atomic_inc_x2
Row(6259, 19, VectorMemory), // 439 flat_atomic_max_f32
Row(6278, 19, VectorMemory), // 440 flat_atomic_max_f64
Row(6297, 19, VectorMemory), // 441 flat_atomic_max_i32
Row(6316, 19, VectorMemory), // 442 flat_atomic_max_i64
Row(6335, 23, VectorMemory), // 443 flat_atomic_max_num_f32
Row(6358, 23, VectorMemory), // 444 flat_atomic_max_num_f64
Row(6381, 19, VectorMemory), // 445 flat_atomic_max_u32
Row(6400, 19, VectorMemory), // 446 flat_atomic_max_u64
Row(6419, 19, VectorMemory), // 447 flat_atomic_min_f32
Row(6438, 19, VectorMemory), // 448 flat_atomic_min_f64
Row(6457, 19, VectorMemory), // 449 flat_atomic_min_i32
Row(6476, 19, VectorMemory), // 450 flat_atomic_min_i64
Row(6495, 23, VectorMemory), // 451 flat_atomic_min_num_f32
Row(6518, 23, VectorMemory), // 452 flat_atomic_min_num_f64
Row(6541, 19, VectorMemory), // 453 flat_atomic_min_u32
Row(6560, 19, VectorMemory), // 454 flat_atomic_min_u64
Row(6579, 14, VectorMemory), // 455 flat_atomic_or
Row(6579, 18, VectorMemory), // 456 flat_atomic_or_b32
Row(6597, 18, VectorMemory), // 457 flat_atomic_or_b64
Row(6615, 17, VectorMemory), // 458 flat_atomic_or_x2
Row(6632, 23, VectorMemory), // 459 flat_atomic_pk_add_bf16
Row(6655, 22, VectorMemory), // 460 flat_atomic_pk_add_f16
Row(6677, 16, VectorMemory), // 461 flat_atomic_smax
Row(6677, 19, VectorMemory), // 462 flat_atomic_smax_x2
Row(6696, 16, VectorMemory), // 463 flat_atomic_smin
Row(6696, 19, VectorMemory), // 464 flat_atomic_smin_x2
Row(6715, 15, VectorMemory), // 465 flat_atomic_sub
Row(6715, 25, VectorMemory), // 466 flat_atomic_sub_clamp_u32
Row(6740, 19, VectorMemory), // 467 flat_atomic_sub_u32
Row(6759, 19, VectorMemory), // 468 flat_atomic_sub_u64
Row(6778, 18, VectorMemory), // 469 flat_atomic_sub_x2
Row(6796, 16, VectorMemory), // 470 flat_atomic_swap
Row(6796, 20, VectorMemory), // 471 flat_atomic_swap_b32
Row(6816, 20, VectorMemory), // 472 flat_atomic_swap_b64
Row(6836, 19, VectorMemory), // 473 flat_atomic_swap_x2
Row(6855, 16, VectorMemory), // 474 flat_atomic_umax
Row(6855, 19, VectorMemory), // 475 flat_atomic_umax_x2
Row(6874, 16, VectorMemory), // 476 flat_atomic_umin
Row(6874, 19, VectorMemory), // 477 flat_atomic_umin_x2
Row(6893, 15, VectorMemory), // 478 flat_atomic_xor
Row(6893, 19, VectorMemory), // 479 flat_atomic_xor_b32
Row(6912, 19, VectorMemory), // 480 flat_atomic_xor_b64
Row(6931, 18, VectorMemory), // 481 flat_atomic_xor_x2
Row(6949, 14, VectorMemory), // 482 flat_load_b128
Row(6963, 13, VectorMemory), // 483 flat_load_b32
Row(6976, 13, VectorMemory), // 484 flat_load_b64
Row(6989, 13, VectorMemory), // 485 flat_load_b96
Row(7002, 17, VectorMemory), // 486 flat_load_d16_b16
Row(7019, 20, VectorMemory), // 487 flat_load_d16_hi_b16
Row(7039, 19, VectorMemory), // 488 flat_load_d16_hi_i8
Row(7058, 19, VectorMemory), // 489 flat_load_d16_hi_u8
Row(7077, 16, VectorMemory), // 490 flat_load_d16_i8
Row(7093, 16, VectorMemory), // 491 flat_load_d16_u8
Row(7109, 15, VectorMemory), // 492 flat_load_dword
Row(7109, 17, VectorMemory), // 493 flat_load_dwordx2
Row(7126, 17, VectorMemory), // 494 flat_load_dwordx3
Row(7143, 17, VectorMemory), // 495 flat_load_dwordx4
Row(7160, 13, VectorMemory), // 496 flat_load_i16
Row(7173, 12, VectorMemory), // 497 flat_load_i8
Row(7185, 22, VectorMemory), // 498 flat_load_monitor_b128
Row(7207, 21, VectorMemory), // 499 flat_load_monitor_b32
Row(7228, 21, VectorMemory), // 500 flat_load_monitor_b64
Row(7249, 15, VectorMemory), // 501 flat_load_sbyte
Row(7249, 19, VectorMemory), // 502 flat_load_sbyte_d16
Row(7249, 22, VectorMemory), // 503 flat_load_sbyte_d16_hi
Row(7271, 19, VectorMemory), // 504 flat_load_short_d16
Row(7271, 22, VectorMemory), // 505 flat_load_short_d16_hi
Row(7293, 16, VectorMemory), // 506 flat_load_sshort
Row(7309, 13, VectorMemory), // 507 flat_load_u16
Row(7322, 12, VectorMemory), // 508 flat_load_u8
Row(7334, 15, VectorMemory), // 509 flat_load_ubyte
Row(7334, 19, VectorMemory), // 510 flat_load_ubyte_d16
Row(7334, 22, VectorMemory), // 511 flat_load_ubyte_d16_hi
Row(7356, 16, VectorMemory), // 512 flat_load_ushort
Row(7372, 16, VectorMemory), // 513 flat_prefetch_b8
Row(7388, 15, VectorMemory), // 514 flat_store_b128
Row(7403, 14, VectorMemory), // 515 flat_store_b16
Row(7417, 14, VectorMemory), // 516 flat_store_b32
Row(7431, 14, VectorMemory), // 517 flat_store_b64
Row(7445, 13, VectorMemory), // 518 flat_store_b8
Row(7458, 14, VectorMemory), // 519 flat_store_b96
Row(7472, 15, VectorMemory), // 520 flat_store_byte
Row(7472, 22, VectorMemory), // 521 flat_store_byte_d16_hi
Row(7494, 21, VectorMemory), // 522 flat_store_d16_hi_b16
Row(7515, 20, VectorMemory), // 523 flat_store_d16_hi_b8
Row(7535, 16, VectorMemory), // 524 flat_store_dword
Row(7535, 18, VectorMemory), // 525 flat_store_dwordx2
Row(7553, 18, VectorMemory), // 526 flat_store_dwordx3
Row(7571, 18, VectorMemory), // 527 flat_store_dwordx4
Row(7589, 16, VectorMemory), // 528 flat_store_short
Row(7589, 23, VectorMemory), // 529 flat_store_short_d16_hi
Row(7612, 17, VectorMemory), // 530 global_atomic_add
Row(7612, 21, VectorMemory), // 531 global_atomic_add_f32
Row(7633, 21, VectorMemory), // 532 global_atomic_add_f64
Row(7654, 21, VectorMemory), // 533 global_atomic_add_u32
Row(7675, 21, VectorMemory), // 534 global_atomic_add_u64
Row(7696, 20, VectorMemory), // 535 global_atomic_add_x2
Row(7716, 17, VectorMemory), // 536 global_atomic_and
Row(7716, 21, VectorMemory), // 537 global_atomic_and_b32
Row(7737, 21, VectorMemory), // 538 global_atomic_and_b64
Row(7758, 20, VectorMemory), // 539 global_atomic_and_x2
Row(7778, 21, VectorMemory), // 540 global_atomic_cmpswap
Row(7778, 25, VectorMemory), // 541 global_atomic_cmpswap_b32
Row(7803, 25, VectorMemory), // 542 global_atomic_cmpswap_b64
Row(7828, 25, VectorMemory), // 543 global_atomic_cmpswap_f32
Row(7853, 24, VectorMemory), // 544 global_atomic_cmpswap_x2
Row(7877, 26, VectorMemory), // 545 global_atomic_cond_sub_u32
Row(7903, 18, VectorMemory), // 546 global_atomic_csub
Row(7903, 22, VectorMemory), // 547 global_atomic_csub_u32
Row(7925, 17, VectorMemory), // 548 global_atomic_dec
Row(7925, 21, VectorMemory), // 549 global_atomic_dec_u32
Row(7946, 21, VectorMemory), // 550 global_atomic_dec_u64
Row(7967, 20, VectorMemory), // 551 global_atomic_dec_x2
Row(7987, 22, VectorMemory), // 552 global_atomic_fcmpswap
Row(7987, 25, VectorMemory), // 553 global_atomic_fcmpswap_x2
Row(8012, 18, VectorMemory), // 554 global_atomic_fmax
Row(8012, 21, VectorMemory), // 555 global_atomic_fmax_x2
Row(8033, 18, VectorMemory), // 556 global_atomic_fmin
Row(8033, 21, VectorMemory), // 557 global_atomic_fmin_x2
Row(8054, 17, VectorMemory), // 558 global_atomic_inc
Row(8054, 21, VectorMemory), // 559 global_atomic_inc_u32
Row(8075, 21, VectorMemory), // 560 global_atomic_inc_u64
Row(8096, 20, VectorMemory), // 561 global_atomic_inc_x2
Row(8116, 21, VectorMemory), // 562 global_atomic_max_f32
Row(8137, 21, VectorMemory), // 563 global_atomic_max_f64
Row(8158, 21, VectorMemory), // 564 global_atomic_max_i32
Row(8179, 21, VectorMemory), // 565 global_atomic_max_i64
Row(8200, 25, VectorMemory), // 566 global_atomic_max_num_f32
Row(8225, 25, VectorMemory), // 567 global_atomic_max_num_f64
Row(8250, 21, VectorMemory), // 568 global_atomic_max_u32
Row(8271, 21, VectorMemory), // 569 global_atomic_max_u64
Row(8292, 21, VectorMemory), // 570 global_atomic_min_f32
Row(8313, 21, VectorMemory), // 571 global_atomic_min_f64
Row(8334, 21, VectorMemory), // 572 global_atomic_min_i32
Row(8355, 21, VectorMemory), // 573 global_atomic_min_i64
Row(8376, 25, VectorMemory), // 574 global_atomic_min_num_f32
Row(8401, 25, VectorMemory), // 575 global_atomic_min_num_f64
Row(8426, 21, VectorMemory), // 576 global_atomic_min_u32
Row(8447, 21, VectorMemory), // 577 global_atomic_min_u64
Row(8468, 16, VectorMemory), // 578 global_atomic_or
Row(8468, 20, VectorMemory), // 579 global_atomic_or_b32
Row(8488, 20, VectorMemory), // 580 global_atomic_or_b64
Row(8508, 19, VectorMemory), // 581 global_atomic_or_x2
Row(8527, 29, VectorMemory), // 582 global_atomic_ordered_add_b64
Row(8556, 25, VectorMemory), // 583 global_atomic_pk_add_bf16
Row(8581, 24, VectorMemory), // 584 global_atomic_pk_add_f16
Row(8605, 18, VectorMemory), // 585 global_atomic_smax
Row(8605, 21, VectorMemory), // 586 global_atomic_smax_x2
Row(8626, 18, VectorMemory), // 587 global_atomic_smin
Row(8626, 21, VectorMemory), // 588 global_atomic_smin_x2
Row(8647, 17, VectorMemory), // 589 global_atomic_sub
Row(8647, 27, VectorMemory), // 590 global_atomic_sub_clamp_u32
Row(8674, 21, VectorMemory), // 591 global_atomic_sub_u32
Row(8695, 21, VectorMemory), // 592 global_atomic_sub_u64
Row(8716, 20, VectorMemory), // 593 global_atomic_sub_x2
Row(8736, 18, VectorMemory), // 594 global_atomic_swap
Row(8736, 22, VectorMemory), // 595 global_atomic_swap_b32
Row(8758, 22, VectorMemory), // 596 global_atomic_swap_b64
Row(8780, 21, VectorMemory), // 597 global_atomic_swap_x2
Row(8801, 18, VectorMemory), // 598 global_atomic_umax
Row(8801, 21, VectorMemory), // 599 global_atomic_umax_x2
Row(8822, 18, VectorMemory), // 600 global_atomic_umin
Row(8822, 21, VectorMemory), // 601 global_atomic_umin_x2
Row(8843, 17, VectorMemory), // 602 global_atomic_xor
Row(8843, 21, VectorMemory), // 603 global_atomic_xor_b32
Row(8864, 21, VectorMemory), // 604 global_atomic_xor_b64
Row(8885, 20, VectorMemory), // 605 global_atomic_xor_x2
Row(8905, 10, VectorMemory), // 606 global_inv
Row(8915, 22, VectorMemory), // 607 global_load_addtid_b32
Row(8937, 29, VectorMemory), // 608 global_load_async_to_lds_b128
Row(8966, 28, VectorMemory), // 609 global_load_async_to_lds_b32
Row(8994, 28, VectorMemory), // 610 global_load_async_to_lds_b64
Row(9022, 27, VectorMemory), // 611 global_load_async_to_lds_b8
Row(9049, 16, VectorMemory), // 612 global_load_b128
Row(9065, 15, VectorMemory), // 613 global_load_b32
Row(9080, 15, VectorMemory), // 614 global_load_b64
Row(9095, 15, VectorMemory), // 615 global_load_b96
Row(9110, 17, VectorMemory), // 616 global_load_block
Row(9127, 19, VectorMemory), // 617 global_load_d16_b16
Row(9146, 22, VectorMemory), // 618 global_load_d16_hi_b16
Row(9168, 21, VectorMemory), // 619 global_load_d16_hi_i8
Row(9189, 21, VectorMemory), // 620 global_load_d16_hi_u8
Row(9210, 18, VectorMemory), // 621 global_load_d16_i8
Row(9228, 18, VectorMemory), // 622 global_load_d16_u8
Row(9246, 17, VectorMemory), // 623 global_load_dword
Row(9246, 24, VectorMemory), // 624 global_load_dword_addtid
Row(9270, 19, VectorMemory), // 625 global_load_dwordx2
Row(9289, 19, VectorMemory), // 626 global_load_dwordx3
Row(9308, 19, VectorMemory), // 627 global_load_dwordx4
Row(9327, 15, VectorMemory), // 628 global_load_i16
Row(9342, 14, VectorMemory), // 629 global_load_i8
Row(9356, 21, VectorMemory), // 630 global_load_lds_dword
Row(9356, 23, VectorMemory), // 631 global_load_lds_dwordx3
Row(9379, 23, VectorMemory), // 632 global_load_lds_dwordx4
Row(9402, 21, VectorMemory), // 633 global_load_lds_sbyte
Row(9423, 22, VectorMemory), // 634 global_load_lds_sshort
Row(9445, 21, VectorMemory), // 635 global_load_lds_ubyte
Row(9466, 22, VectorMemory), // 636 global_load_lds_ushort
Row(9488, 24, VectorMemory), // 637 global_load_monitor_b128
Row(9512, 23, VectorMemory), // 638 global_load_monitor_b32
Row(9535, 23, VectorMemory), // 639 global_load_monitor_b64
Row(9558, 17, VectorMemory), // 640 global_load_sbyte
Row(9558, 21, VectorMemory), // 641 global_load_sbyte_d16
Row(9558, 24, VectorMemory), // 642 global_load_sbyte_d16_hi
Row(9582, 21, VectorMemory), // 643 global_load_short_d16
Row(9582, 24, VectorMemory), // 644 global_load_short_d16_hi
Row(9606, 18, VectorMemory), // 645 global_load_sshort
Row(9624, 21, VectorMemory), // 646 global_load_tr16_b128
Row(9645, 19, VectorMemory), // 647 global_load_tr4_b64
Row(9664, 19, VectorMemory), // 648 global_load_tr6_b96
Row(9683, 19, VectorMemory), // 649 global_load_tr8_b64
Row(9702, 19, VectorMemory), // 650 global_load_tr_b128
Row(9721, 18, VectorMemory), // 651 global_load_tr_b64
Row(9739, 15, VectorMemory), // 652 global_load_u16
Row(9754, 14, VectorMemory), // 653 global_load_u8
Row(9768, 17, VectorMemory), // 654 global_load_ubyte
Row(9768, 21, VectorMemory), // 655 global_load_ubyte_d16
Row(9768, 24, VectorMemory), // 656 global_load_ubyte_d16_hi
Row(9792, 18, VectorMemory), // 657 global_load_ushort
Row(9810, 18, VectorMemory), // 658 global_prefetch_b8
Row(9828, 23, VectorMemory), // 659 global_store_addtid_b32
Row(9851, 32, VectorMemory), // 660 global_store_async_from_lds_b128
Row(9883, 31, VectorMemory), // 661 global_store_async_from_lds_b32
Row(9914, 31, VectorMemory), // 662 global_store_async_from_lds_b64
Row(9945, 30, VectorMemory), // 663 global_store_async_from_lds_b8
Row(9975, 17, VectorMemory), // 664 global_store_b128
Row(9992, 16, VectorMemory), // 665 global_store_b16
Row(10008, 16, VectorMemory), // 666 global_store_b32
Row(10024, 16, VectorMemory), // 667 global_store_b64
Row(10040, 15, VectorMemory), // 668 global_store_b8
Row(10055, 16, VectorMemory), // 669 global_store_b96
Row(10071, 18, VectorMemory), // 670 global_store_block
Row(10089, 17, VectorMemory), // 671 global_store_byte
Row(10089, 24, VectorMemory), // 672 global_store_byte_d16_hi
Row(10113, 23, VectorMemory), // 673 global_store_d16_hi_b16
Row(10136, 22, VectorMemory), // 674 global_store_d16_hi_b8
Row(10158, 18, VectorMemory), // 675 global_store_dword
Row(10158, 25, VectorMemory), // 676 global_store_dword_addtid
Row(10183, 20, VectorMemory), // 677 global_store_dwordx2
Row(10203, 20, VectorMemory), // 678 global_store_dwordx3
Row(10223, 20, VectorMemory), // 679 global_store_dwordx4
Row(10243, 18, VectorMemory), // 680 global_store_short
Row(10243, 25, VectorMemory), // 681 global_store_short_d16_hi
Row(10268, 9, VectorMemory), // 682 global_wb
Row(10268, 12, VectorMemory), // 683 global_wbinv
Row(10280, 16, VectorMemory), // 684 image_atomic_add
Row(10280, 20, VectorMemory), // 685 image_atomic_add_flt
Row(10300, 21, VectorMemory), // 686 image_atomic_add_uint
Row(10321, 16, VectorMemory), // 687 image_atomic_and
Row(10337, 20, VectorMemory), // 688 image_atomic_cmpswap
Row(10357, 16, VectorMemory), // 689 image_atomic_dec
Row(10357, 21, VectorMemory), // 690 image_atomic_dec_uint
Row(10378, 21, VectorMemory), // 691 image_atomic_fcmpswap
Row(10399, 17, VectorMemory), // 692 image_atomic_fmax
Row(10416, 17, VectorMemory), // 693 image_atomic_fmin
Row(10433, 16, VectorMemory), // 694 image_atomic_inc
Row(10433, 21, VectorMemory), // 695 image_atomic_inc_uint
Row(10454, 20, VectorMemory), // 696 image_atomic_max_flt
Row(10474, 20, VectorMemory), // 697 image_atomic_max_int
Row(10494, 21, VectorMemory), // 698 image_atomic_max_uint
Row(10515, 20, VectorMemory), // 699 image_atomic_min_flt
Row(10535, 20, VectorMemory), // 700 image_atomic_min_int
Row(10555, 21, VectorMemory), // 701 image_atomic_min_uint
Row(10576, 15, VectorMemory), // 702 image_atomic_or
Row(10591, 24, VectorMemory), // 703 image_atomic_pk_add_bf16
Row(10615, 23, VectorMemory), // 704 image_atomic_pk_add_f16
Row(10638, 17, VectorMemory), // 705 image_atomic_rsub
Row(10655, 17, VectorMemory), // 706 image_atomic_smax
Row(10672, 17, VectorMemory), // 707 image_atomic_smin
Row(10689, 16, VectorMemory), // 708 image_atomic_sub
Row(10689, 21, VectorMemory), // 709 image_atomic_sub_uint
Row(10710, 17, VectorMemory), // 710 image_atomic_swap
Row(10727, 17, VectorMemory), // 711 image_atomic_umax
Row(10744, 17, VectorMemory), // 712 image_atomic_umin
Row(10761, 16, VectorMemory), // 713 image_atomic_xor
Row(10777, 25, VectorMemory), // 714 image_bvh64_intersect_ray
Row(10802, 24, VectorMemory), // 715 image_bvh8_intersect_ray
Row(10826, 28, VectorMemory), // 716 image_bvh_dual_intersect_ray
Row(10854, 23, VectorMemory), // 717 image_bvh_intersect_ray
Row(10877, 13, VectorMemory), // 718 image_gather4
Row(10877, 15, VectorMemory), // 719 image_gather4_b
Row(10877, 18, VectorMemory), // 720 image_gather4_b_cl
Row(10877, 20, VectorMemory), // 721 image_gather4_b_cl_o
Row(10897, 17, VectorMemory), // 722 image_gather4_b_o
Row(10914, 15, VectorMemory), // 723 image_gather4_c
Row(10914, 17, VectorMemory), // 724 image_gather4_c_b
Row(10914, 20, VectorMemory), // 725 image_gather4_c_b_cl
Row(10914, 22, VectorMemory), // 726 image_gather4_c_b_cl_o
Row(10936, 19, VectorMemory), // 727 image_gather4_c_b_o
Row(10955, 18, VectorMemory), // 728 image_gather4_c_cl
Row(10955, 20, VectorMemory), // 729 image_gather4_c_cl_o
Row(10975, 17, VectorMemory), // 730 image_gather4_c_l
Row(10975, 19, VectorMemory), // 731 image_gather4_c_l_o
Row(10994, 18, VectorMemory), // 732 image_gather4_c_lz
Row(10994, 20, VectorMemory), // 733 image_gather4_c_lz_o
Row(11014, 17, VectorMemory), // 734 image_gather4_c_o
Row(11031, 16, VectorMemory), // 735 image_gather4_cl
Row(11031, 18, VectorMemory), // 736 image_gather4_cl_o
Row(11049, 15, VectorMemory), // 737 image_gather4_l
Row(11049, 17, VectorMemory), // 738 image_gather4_l_o
Row(11066, 16, VectorMemory), // 739 image_gather4_lz
Row(11066, 18, VectorMemory), // 740 image_gather4_lz_o
Row(11084, 15, VectorMemory), // 741 image_gather4_o
Row(11099, 14, VectorMemory), // 742 image_gather4h
Row(11113, 13, VectorMemory), // 743 image_get_lod
Row(11126, 17, VectorMemory), // 744 image_get_resinfo
Row(11143, 10, VectorMemory), // 745 image_load
Row(11143, 14, VectorMemory), // 746 image_load_mip
Row(11143, 18, VectorMemory), // 747 image_load_mip_pck
Row(11143, 22, VectorMemory), // 748 image_load_mip_pck_sgn
Row(11165, 14, VectorMemory), // 749 image_load_pck
Row(11165, 18, VectorMemory), // 750 image_load_pck_sgn
Row(11183, 15, VectorMemory), // 751 image_msaa_load
Row(11198, 12, VectorMemory), // 752 image_sample
Row(11198, 14, VectorMemory), // 753 image_sample_b
Row(11198, 17, VectorMemory), // 754 image_sample_b_cl
Row(11198, 19, VectorMemory), // 755 image_sample_b_cl_o
Row(11217, 16, VectorMemory), // 756 image_sample_b_o
Row(11233, 14, VectorMemory), // 757 image_sample_c
Row(11233, 16, VectorMemory), // 758 image_sample_c_b
Row(11233, 19, VectorMemory), // 759 image_sample_c_b_cl
Row(11233, 21, VectorMemory), // 760 image_sample_c_b_cl_o
Row(11254, 18, VectorMemory), // 761 image_sample_c_b_o
Row(11272, 17, VectorMemory), // 762 image_sample_c_cd
Row(11272, 20, VectorMemory), // 763 image_sample_c_cd_cl
Row(11272, 24, VectorMemory), // 764 image_sample_c_cd_cl_g16
Row(11296, 22, VectorMemory), // 765 image_sample_c_cd_cl_o
Row(11296, 26, VectorMemory), // 766 image_sample_c_cd_cl_o_g16
Row(11322, 21, VectorMemory), // 767 image_sample_c_cd_g16
Row(11343, 19, VectorMemory), // 768 image_sample_c_cd_o
Row(11343, 23, VectorMemory), // 769 image_sample_c_cd_o_g16
Row(11366, 17, VectorMemory), // 770 image_sample_c_cl
Row(11366, 19, VectorMemory), // 771 image_sample_c_cl_o
Row(11385, 16, VectorMemory), // 772 image_sample_c_d
Row(11385, 19, VectorMemory), // 773 image_sample_c_d_cl
Row(11385, 23, VectorMemory), // 774 image_sample_c_d_cl_g16
Row(11408, 21, VectorMemory), // 775 image_sample_c_d_cl_o
Row(11408, 25, VectorMemory), // 776 image_sample_c_d_cl_o_g16
Row(11433, 20, VectorMemory), // 777 image_sample_c_d_g16
Row(11453, 18, VectorMemory), // 778 image_sample_c_d_o
Row(11453, 22, VectorMemory), // 779 image_sample_c_d_o_g16
Row(11475, 16, VectorMemory), // 780 image_sample_c_l
Row(11475, 18, VectorMemory), // 781 image_sample_c_l_o
Row(11493, 17, VectorMemory), // 782 image_sample_c_lz
Row(11493, 19, VectorMemory), // 783 image_sample_c_lz_o
Row(11512, 16, VectorMemory), // 784 image_sample_c_o
Row(11528, 15, VectorMemory), // 785 image_sample_cd
Row(11528, 18, VectorMemory), // 786 image_sample_cd_cl
Row(11528, 22, VectorMemory), // 787 image_sample_cd_cl_g16
Row(11550, 20, VectorMemory), // 788 image_sample_cd_cl_o
Row(11550, 24, VectorMemory), // 789 image_sample_cd_cl_o_g16
Row(11574, 19, VectorMemory), // 790 image_sample_cd_g16
Row(11593, 17, VectorMemory), // 791 image_sample_cd_o
Row(11593, 21, VectorMemory), // 792 image_sample_cd_o_g16
Row(11614, 15, VectorMemory), // 793 image_sample_cl
Row(11614, 17, VectorMemory), // 794 image_sample_cl_o
Row(11631, 14, VectorMemory), // 795 image_sample_d
Row(11631, 17, VectorMemory), // 796 image_sample_d_cl
Row(11631, 21, VectorMemory), // 797 image_sample_d_cl_g16
Row(11652, 19, VectorMemory), // 798 image_sample_d_cl_o
Row(11652, 23, VectorMemory), // 799 image_sample_d_cl_o_g16
Row(11675, 18, VectorMemory), // 800 image_sample_d_g16
Row(11693, 16, VectorMemory), // 801 image_sample_d_o
Row(11693, 20, VectorMemory), // 802 image_sample_d_o_g16
Row(11713, 14, VectorMemory), // 803 image_sample_l
Row(11713, 16, VectorMemory), // 804 image_sample_l_o
Row(11729, 15, VectorMemory), // 805 image_sample_lz
Row(11729, 17, VectorMemory), // 806 image_sample_lz_o
Row(11746, 14, VectorMemory), // 807 image_sample_o
Row(11760, 11, VectorMemory), // 808 image_store
Row(11760, 15, VectorMemory), // 809 image_store_mip
Row(11760, 19, VectorMemory), // 810 image_store_mip_pck
Row(11779, 15, VectorMemory), // 811 image_store_pck
Row(11794, 15, Lds), // 812 lds_direct_load
Row(11809, 14, Lds), // 813 lds_param_load
Row(11823, 9, Scalar), // 814 s_abs_i32
Row(11832, 13, Scalar), // 815 s_absdiff_i32
Row(11845, 15, Scalar), // 816 s_add_co_ci_u32
Row(11860, 12, Scalar), // 817 s_add_co_i32
Row(11872, 12, Scalar), // 818 s_add_co_u32
Row(11884, 9, Scalar), // 819 s_add_f16
Row(11893, 9, Scalar), // 820 s_add_f32
Row(11902, 9, Scalar), // 821 s_add_i32
Row(11911, 12, Scalar), // 822 s_add_nc_u64
Row(11923, 12, Branch), // 823 s_add_pc_i64
Row(11935, 9, Scalar), // 824 s_add_u32
Row(11944, 10, Scalar), // 825 s_addc_u32
Row(11954, 13, Scalar), // 826 s_addk_co_i32
Row(11967, 10, Scalar), // 827 s_addk_i32
Row(11977, 12, Scalar), // 828 s_alloc_vgpr
Row(11989, 9, Scalar), // 829 s_and_b32
Row(11998, 9, Scalar), // 830 s_and_b64
Row(12007, 23, Scalar), // 831 s_and_not0_saveexec_b32
Row(12030, 23, Scalar), // 832 s_and_not0_saveexec_b64
Row(12053, 21, Scalar), // 833 s_and_not0_wrexec_b32
Row(12074, 21, Scalar), // 834 s_and_not0_wrexec_b64
Row(12095, 14, Scalar), // 835 s_and_not1_b32
Row(12109, 14, Scalar), // 836 s_and_not1_b64
Row(12123, 23, Scalar), // 837 s_and_not1_saveexec_b32
Row(12146, 23, Scalar), // 838 s_and_not1_saveexec_b64
Row(12169, 21, Scalar), // 839 s_and_not1_wrexec_b32
Row(12190, 21, Scalar), // 840 s_and_not1_wrexec_b64
Row(12211, 18, Scalar), // 841 s_and_saveexec_b32
Row(12229, 18, Scalar), // 842 s_and_saveexec_b64
Row(12247, 20, Scalar), // 843 s_andn1_saveexec_b32
Row(12267, 20, Scalar), // 844 s_andn1_saveexec_b64
Row(12287, 18, Scalar), // 845 s_andn1_wrexec_b32
Row(12305, 18, Scalar), // 846 s_andn1_wrexec_b64
Row(12323, 11, Scalar), // 847 s_andn2_b32
Row(12334, 11, Scalar), // 848 s_andn2_b64
Row(12345, 20, Scalar), // 849 s_andn2_saveexec_b32
Row(12365, 20, Scalar), // 850 s_andn2_saveexec_b64
Row(12385, 18, Scalar), // 851 s_andn2_wrexec_b32
Row(12403, 18, Scalar), // 852 s_andn2_wrexec_b64
Row(12421, 10, Scalar), // 853 s_ashr_i32
Row(12431, 10, Scalar), // 854 s_ashr_i64
Row(12441, 11, ScalarMemory), // 855 s_atc_probe
Row(12441, 18, ScalarMemory), // 856 s_atc_probe_buffer
Row(12459, 12, ScalarMemory), // 857 s_atomic_add
Row(12459, 15, ScalarMemory), // 858 s_atomic_add_x2
Row(12474, 12, ScalarMemory), // 859 s_atomic_and
Row(12474, 15, ScalarMemory), // 860 s_atomic_and_x2
Row(12489, 16, ScalarMemory), // 861 s_atomic_cmpswap
Row(12489, 19, ScalarMemory), // 862 s_atomic_cmpswap_x2
Row(12508, 12, ScalarMemory), // 863 s_atomic_dec
Row(12508, 15, ScalarMemory), // 864 s_atomic_dec_x2
Row(12523, 12, ScalarMemory), // 865 s_atomic_inc
Row(12523, 15, ScalarMemory), // 866 s_atomic_inc_x2
Row(12538, 11, ScalarMemory), // 867 s_atomic_or
Row(12538, 14, ScalarMemory), // 868 s_atomic_or_x2
Row(12552, 13, ScalarMemory), // 869 s_atomic_smax
Row(12552, 16, ScalarMemory), // 870 s_atomic_smax_x2
Row(12568, 13, ScalarMemory), // 871 s_atomic_smin
Row(12568, 16, ScalarMemory), // 872 s_atomic_smin_x2
Row(12584, 12, ScalarMemory), // 873 s_atomic_sub
Row(12584, 15, ScalarMemory), // 874 s_atomic_sub_x2
Row(12599, 13, ScalarMemory), // 875 s_atomic_swap
Row(12599, 16, ScalarMemory), // 876 s_atomic_swap_x2
Row(12615, 13, ScalarMemory), // 877 s_atomic_umax
Row(12615, 16, ScalarMemory), // 878 s_atomic_umax_x2
Row(12631, 13, ScalarMemory), // 879 s_atomic_umin
Row(12631, 16, ScalarMemory), // 880 s_atomic_umin_x2
Row(12647, 12, ScalarMemory), // 881 s_atomic_xor
Row(12647, 15, ScalarMemory), // 882 s_atomic_xor_x2
Row(12662, 9, Control), // 883 s_barrier
Row(12662, 14, Control), // 884 s_barrier_init
Row(12676, 14, Control), // 885 s_barrier_join
Row(12690, 15, Control), // 886 s_barrier_leave
Row(12705, 16, Control), // 887 s_barrier_signal
Row(12705, 24, Control), // 888 s_barrier_signal_isfirst
Row(12729, 14, Control), // 889 s_barrier_wait
Row(12743, 15, Scalar), // 890 s_bcnt0_i32_b32
Row(12758, 15, Scalar), // 891 s_bcnt0_i32_b64
Row(12773, 15, Scalar), // 892 s_bcnt1_i32_b32
Row(12788, 15, Scalar), // 893 s_bcnt1_i32_b64
Row(12803, 9, Scalar), // 894 s_bfe_i32
Row(12812, 9, Scalar), // 895 s_bfe_i64
Row(12821, 9, Scalar), // 896 s_bfe_u32
Row(12830, 9, Scalar), // 897 s_bfe_u64
Row(12839, 9, Scalar), // 898 s_bfm_b32
Row(12848, 9, Scalar), // 899 s_bfm_b64
Row(12857, 13, Scalar), // 900 s_bitcmp0_b32
Row(12870, 13, Scalar), // 901 s_bitcmp0_b64
Row(12883, 13, Scalar), // 902 s_bitcmp1_b32
Row(12896, 13, Scalar), // 903 s_bitcmp1_b64
Row(12909, 22, Scalar), // 904 s_bitreplicate_b64_b32
Row(12931, 13, Scalar), // 905 s_bitset0_b32
Row(12944, 13, Scalar), // 906 s_bitset0_b64
Row(12957, 13, Scalar), // 907 s_bitset1_b32
Row(12970, 13, Scalar), // 908 s_bitset1_b64
Row(12983, 8, Branch), // 909 s_branch
Row(12983, 18, Branch), // 910 s_branch_pad_s_nop
Row(13001, 10, Scalar), // 911 s_brev_b32
Row(13011, 10, Scalar), // 912 s_brev_b64
Row(13021, 19, ScalarMemory), // 913 s_buffer_atomic_add
Row(13021, 22, ScalarMemory), // 914 s_buffer_atomic_add_x2
Row(13043, 19, ScalarMemory), // 915 s_buffer_atomic_and
Row(13043, 22, ScalarMemory), // 916 s_buffer_atomic_and_x2
Row(13065, 23, ScalarMemory), // 917 s_buffer_atomic_cmpswap
Row(13065, 26, ScalarMemory), // 918 s_buffer_atomic_cmpswap_x2
Row(13091, 19, ScalarMemory), // 919 s_buffer_atomic_dec
Row(13091, 22, ScalarMemory), // 920 s_buffer_atomic_dec_x2
Row(13113, 19, ScalarMemory), // 921 s_buffer_atomic_inc
Row(13113, 22, ScalarMemory), // 922 s_buffer_atomic_inc_x2
Row(13135, 18, ScalarMemory), // 923 s_buffer_atomic_or
Row(13135, 21, ScalarMemory), // 924 s_buffer_atomic_or_x2
Row(13156, 20, ScalarMemory), // 925 s_buffer_atomic_smax
Row(13156, 23, ScalarMemory), // 926 s_buffer_atomic_smax_x2
Row(13179, 20, ScalarMemory), // 927 s_buffer_atomic_smin
Row(13179, 23, ScalarMemory), // 928 s_buffer_atomic_smin_x2
Row(13202, 19, ScalarMemory), // 929 s_buffer_atomic_sub
Row(13202, 22, ScalarMemory), // 930 s_buffer_atomic_sub_x2
Row(13224, 20, ScalarMemory), // 931 s_buffer_atomic_swap
Row(13224, 23, ScalarMemory), // 932 s_buffer_atomic_swap_x2
Row(13247, 20, ScalarMemory), // 933 s_buffer_atomic_umax
Row(13247, 23, ScalarMemory), // 934 s_buffer_atomic_umax_x2
Row(13270, 20, ScalarMemory), // 935 s_buffer_atomic_umin
Row(13270, 23, ScalarMemory), // 936 s_buffer_atomic_umin_x2
Row(13293, 19, ScalarMemory), // 937 s_buffer_atomic_xor
Row(13293, 22, ScalarMemory), // 938 s_buffer_atomic_xor_x2
Row(13315, 18, ScalarMemory), // 939 s_buffer_load_b128
Row(13333, 18, ScalarMemory), // 940 s_buffer_load_b256
Row(13351, 17, ScalarMemory), // 941 s_buffer_load_b32
Row(13368, 18, ScalarMemory), // 942 s_buffer_load_b512
Row(13386, 17, ScalarMemory), // 943 s_buffer_load_b64
Row(13403, 17, ScalarMemory), // 944 s_buffer_load_b96
Row(13420, 19, ScalarMemory), // 945 s_buffer_load_dword
Row(13420, 22, ScalarMemory), // 946 s_buffer_load_dwordx16
Row(13442, 21, ScalarMemory), // 947 s_buffer_load_dwordx2
Row(13463, 21, ScalarMemory), // 948 s_buffer_load_dwordx4
Row(13484, 21, ScalarMemory), // 949 s_buffer_load_dwordx8
Row(13505, 17, ScalarMemory), // 950 s_buffer_load_i16
Row(13522, 16, ScalarMemory), // 951 s_buffer_load_i8
Row(13538, 17, ScalarMemory), // 952 s_buffer_load_u16
Row(13555, 16, ScalarMemory), // 953 s_buffer_load_u8
Row(13571, 22, ScalarMemory), // 954 s_buffer_prefetch_data
Row(13593, 20, ScalarMemory), // 955 s_buffer_store_dword
Row(13593, 22, ScalarMemory), // 956 s_buffer_store_dwordx2
Row(13615, 22, ScalarMemory), // 957 s_buffer_store_dwordx4
Row(13637, 10, Branch), // 958 s_call_b64
Row(13647, 10, Branch), // 959 s_call_i64
Row(13657, 17, Branch), // 960 s_cbranch_cdbgsys
Row(13657, 26, Branch), // 961 s_cbranch_cdbgsys_and_user
Row(13657, 36, Branch), // 962 s_cbranch_cdbgsys_and_user_pad_s_nop
Row(13693, 25, Branch), // 963 s_cbranch_cdbgsys_or_user
Row(13693, 35, Branch), // 964 s_cbranch_cdbgsys_or_user_pad_s_nop
Row(13728, 27, Branch), // 965 s_cbranch_cdbgsys_pad_s_nop
Row(13755, 18, Branch), // 966 s_cbranch_cdbguser
Row(13755, 28, Branch), // 967 s_cbranch_cdbguser_pad_s_nop
Row(13783, 16, Branch), // 968 s_cbranch_execnz
Row(13783, 26, Branch), // 969 s_cbranch_execnz_pad_s_nop
Row(13809, 15, Branch), // 970 s_cbranch_execz
Row(13809, 25, Branch), // 971 s_cbranch_execz_pad_s_nop
Row(13834, 16, Branch), // 972 s_cbranch_g_fork
Row(13850, 16, Branch), // 973 s_cbranch_i_fork
Row(13866, 14, Branch), // 974 s_cbranch_join
Row(13880, 14, Branch), // 975 s_cbranch_scc0
Row(13880, 24, Branch), // 976 s_cbranch_scc0_pad_s_nop
Row(13904, 14, Branch), // 977 s_cbranch_scc1
Row(13904, 24, Branch), // 978 s_cbranch_scc1_pad_s_nop
Row(13928, 15, Branch), // 979 s_cbranch_vccnz
Row(13928, 25, Branch), // 980 s_cbranch_vccnz_pad_s_nop
Row(13953, 14, Branch), // 981 s_cbranch_vccz
Row(13953, 24, Branch), // 982 s_cbranch_vccz_pad_s_nop
Row(13977, 10, Scalar), // 983 s_ceil_f16
Row(13987, 10, Scalar), // 984 s_ceil_f32
Row(13997, 8, Control), // 985 s_clause
Row(14005, 9, Scalar), // 986 s_cls_i32
Row(14005, 13, Scalar), // 987 s_cls_i32_i64
Row(14018, 13, Scalar), // 988 s_clz_i32_u32
Row(14031, 13, Scalar), // 989 s_clz_i32_u64
Row(14044, 10, Scalar), // 990 s_cmov_b32
Row(14054, 10, Scalar), // 991 s_cmov_b64
Row(14064, 11, Scalar), // 992 s_cmovk_i32
Row(14075, 12, Scalar), // 993 s_cmp_eq_f16
Row(14087, 12, Scalar), // 994 s_cmp_eq_f32
Row(14099, 12, Scalar), // 995 s_cmp_eq_i32
Row(14111, 12, Scalar), // 996 s_cmp_eq_u32
Row(14123, 12, Scalar), // 997 s_cmp_eq_u64
Row(14135, 12, Scalar), // 998 s_cmp_ge_f16
Row(14147, 12, Scalar), // 999 s_cmp_ge_f32
Row(14159, 12, Scalar), // 1000 s_cmp_ge_i32
Row(14171, 12, Scalar), // 1001 s_cmp_ge_u32
Row(14183, 12, Scalar), // 1002 s_cmp_gt_f16
Row(14195, 12, Scalar), // 1003 s_cmp_gt_f32
Row(14207, 12, Scalar), // 1004 s_cmp_gt_i32
Row(14219, 12, Scalar), // 1005 s_cmp_gt_u32
Row(14231, 12, Scalar), // 1006 s_cmp_le_f16
Row(14243, 12, Scalar), // 1007 s_cmp_le_f32
Row(14255, 12, Scalar), // 1008 s_cmp_le_i32
Row(14267, 12, Scalar), // 1009 s_cmp_le_u32
Row(14279, 12, Scalar), // 1010 s_cmp_lg_f16
Row(14291, 12, Scalar), // 1011 s_cmp_lg_f32
Row(14303, 12, Scalar), // 1012 s_cmp_lg_i32
Row(14315, 12, Scalar), // 1013 s_cmp_lg_u32
Row(14327, 12, Scalar), // 1014 s_cmp_lg_u64
Row(14339, 12, Scalar), // 1015 s_cmp_lt_f16
Row(14351, 12, Scalar), // 1016 s_cmp_lt_f32
Row(14363, 12, Scalar), // 1017 s_cmp_lt_i32
Row(14375, 12, Scalar), // 1018 s_cmp_lt_u32
Row(14387, 13, Scalar), // 1019 s_cmp_neq_f16
Row(14400, 13, Scalar), // 1020 s_cmp_neq_f32
Row(14413, 13, Scalar), // 1021 s_cmp_nge_f16
Row(14426, 13, Scalar), // 1022 s_cmp_nge_f32
Row(14439, 13, Scalar), // 1023 s_cmp_ngt_f16
Row(14452, 13, Scalar), // 1024 s_cmp_ngt_f32
Row(14465, 13, Scalar), // 1025 s_cmp_nle_f16
Row(14478, 13, Scalar), // 1026 s_cmp_nle_f32
Row(14491, 13, Scalar), // 1027 s_cmp_nlg_f16
Row(14504, 13, Scalar), // 1028 s_cmp_nlg_f32
Row(14517, 13, Scalar), // 1029 s_cmp_nlt_f16
Row(14530, 13, Scalar), // 1030 s_cmp_nlt_f32
Row(14543, 11, Scalar), // 1031 s_cmp_o_f16
Row(14554, 11, Scalar), // 1032 s_cmp_o_f32
Row(14565, 11, Scalar), // 1033 s_cmp_u_f16
Row(14576, 11, Scalar), // 1034 s_cmp_u_f32
Row(14587, 13, Scalar), // 1035 s_cmpk_eq_i32
Row(14600, 13, Scalar), // 1036 s_cmpk_eq_u32
Row(14613, 13, Scalar), // 1037 s_cmpk_ge_i32
Row(14626, 13, Scalar), // 1038 s_cmpk_ge_u32
Row(14639, 13, Scalar), // 1039 s_cmpk_gt_i32
Row(14652, 13, Scalar), // 1040 s_cmpk_gt_u32
Row(14665, 13, Scalar), // 1041 s_cmpk_le_i32
Row(14678, 13, Scalar), // 1042 s_cmpk_le_u32
Row(14691, 13, Scalar), // 1043 s_cmpk_lg_i32
Row(14704, 13, Scalar), // 1044 s_cmpk_lg_u32
Row(14717, 13, Scalar), // 1045 s_cmpk_lt_i32
Row(14730, 13, Scalar), // 1046 s_cmpk_lt_u32
Row(14743, 10, Control), // 1047 s_code_end
Row(14753, 13, Scalar), // 1048 s_cselect_b32
Row(14766, 13, Scalar), // 1049 s_cselect_b64
Row(14779, 13, Scalar), // 1050 s_ctz_i32_b32
Row(14792, 13, Scalar), // 1051 s_ctz_i32_b64
Row(14805, 13, Scalar), // 1052 s_cvt_f16_f32
Row(14818, 13, Scalar), // 1053 s_cvt_f32_f16
Row(14831, 13, Scalar), // 1054 s_cvt_f32_i32
Row(14844, 13, Scalar), // 1055 s_cvt_f32_u32
Row(14857, 16, Scalar), // 1056 s_cvt_hi_f32_f16
Row(14873, 13, Scalar), // 1057 s_cvt_i32_f32
Row(14886, 20, Scalar), // 1058 s_cvt_pk_rtz_f16_f32
Row(14906, 13, Scalar), // 1059 s_cvt_u32_f32
Row(14919, 16, ScalarMemory), // 1060 s_dcache_discard
Row(14919, 19, ScalarMemory), // 1061 s_dcache_discard_x2
Row(14938, 12, ScalarMemory), // 1062 s_dcache_inv
Row(14938, 16, ScalarMemory), // 1063 s_dcache_inv_vol
Row(14954, 11, ScalarMemory), // 1064 s_dcache_wb
Row(14954, 15, ScalarMemory), // 1065 s_dcache_wb_vol
Row(14969, 14, Control), // 1066 s_decperflevel
Row(14983, 11, Control), // 1067 s_delay_alu
Row(14994, 13, Control), // 1068 s_denorm_mode
Row(15007, 8, Control), // 1069 s_endpgm
Row(15007, 24, Control), // 1070 s_endpgm_ordered_ps_done
Row(15031, 14, Control), // 1071 s_endpgm_saved
Row(15045, 13, Scalar), // 1072 s_ff0_i32_b32
Row(15058, 13, Scalar), // 1073 s_ff0_i32_b64
Row(15071, 13, Scalar), // 1074 s_ff1_i32_b32
Row(15084, 13, Scalar), // 1075 s_ff1_i32_b64
Row(15097, 11, Scalar), // 1076 s_flbit_i32
Row(15097, 15, Scalar), // 1077 s_flbit_i32_b32
Row(15112, 15, Scalar), // 1078 s_flbit_i32_b64
Row(15127, 15, Scalar), // 1079 s_flbit_i32_i64
Row(15142, 11, Scalar), // 1080 s_floor_f16
Row(15153, 11, Scalar), // 1081 s_floor_f32
Row(15164, 11, Scalar), // 1082 s_fmaak_f32
Row(15175, 10, Scalar), // 1083 s_fmac_f16
Row(15185, 10, Scalar), // 1084 s_fmac_f32
Row(15195, 11, Scalar), // 1085 s_fmamk_f32
Row(15206, 19, Control), // 1086 s_get_barrier_state
Row(15225, 12, Scalar), // 1087 s_get_pc_i64
Row(15237, 23, Scalar), // 1088 s_get_shader_cycles_u64
Row(15260, 25, ScalarMemory), // 1089 s_get_waveid_in_workgroup
Row(15285, 11, Scalar), // 1090 s_getpc_b64
Row(15296, 12, Scalar), // 1091 s_getreg_b32
Row(15308, 9, ScalarMemory), // 1092 s_gl1_inv
Row(15317, 12, Control), // 1093 s_icache_inv
Row(15329, 14, Control), // 1094 s_incperflevel
Row(15343, 15, Control), // 1095 s_inst_prefetch
Row(15358, 11, ScalarMemory), // 1096 s_load_b128
Row(15369, 11, ScalarMemory), // 1097 s_load_b256
Row(15380, 10, ScalarMemory), // 1098 s_load_b32
Row(15390, 11, ScalarMemory), // 1099 s_load_b512
Row(15401, 10, ScalarMemory), // 1100 s_load_b64
Row(15411, 10, ScalarMemory), // 1101 s_load_b96
Row(15421, 12, ScalarMemory), // 1102 s_load_dword
Row(15421, 15, ScalarMemory), // 1103 s_load_dwordx16
Row(15436, 14, ScalarMemory), // 1104 s_load_dwordx2
Row(15450, 14, ScalarMemory), // 1105 s_load_dwordx4
Row(15464, 14, ScalarMemory), // 1106 s_load_dwordx8
Row(15478, 10, ScalarMemory), // 1107 s_load_i16
Row(15488, 9, ScalarMemory), // 1108 s_load_i8
Row(15497, 10, ScalarMemory), // 1109 s_load_u16
Row(15507, 9, ScalarMemory), // 1110 s_load_u8
Row(15516, 15, Scalar), // 1111 s_lshl1_add_u32
Row(15531, 15, Scalar), // 1112 s_lshl2_add_u32
Row(15546, 15, Scalar), // 1113 s_lshl3_add_u32
Row(15561, 15, Scalar), // 1114 s_lshl4_add_u32
Row(15576, 10, Scalar), // 1115 s_lshl_b32
Row(15586, 10, Scalar), // 1116 s_lshl_b64
Row(15596, 10, Scalar), // 1117 s_lshr_b32
Row(15606, 10, Scalar), // 1118 s_lshr_b64
Row(15616, 9, Scalar), // 1119 s_max_f16
Row(15625, 9, Scalar), // 1120 s_max_f32
Row(15634, 9, Scalar), // 1121 s_max_i32
Row(15643, 13, Scalar), // 1122 s_max_num_f16
Row(15656, 13, Scalar), // 1123 s_max_num_f32
Row(15669, 9, Scalar), // 1124 s_max_u32
Row(15678, 13, Scalar), // 1125 s_maximum_f16
Row(15691, 13, Scalar), // 1126 s_maximum_f32
Row(15704, 13, ScalarMemory), // 1127 s_memrealtime
Row(15717, 9, ScalarMemory), // 1128 s_memtime
Row(15726, 9, Scalar), // 1129 s_min_f16
Row(15735, 9, Scalar), // 1130 s_min_f32
Row(15744, 9, Scalar), // 1131 s_min_i32
Row(15753, 13, Scalar), // 1132 s_min_num_f16
Row(15766, 13, Scalar), // 1133 s_min_num_f32
Row(15779, 9, Scalar), // 1134 s_min_u32
Row(15788, 13, Scalar), // 1135 s_minimum_f16
Row(15801, 13, Scalar), // 1136 s_minimum_f32
Row(15814, 15, Control), // 1137 s_monitor_sleep
Row(15829, 9, Scalar), // 1138 s_mov_b32
Row(15838, 9, Scalar), // 1139 s_mov_b64
Row(15847, 10, Scalar), // 1140 s_movk_i32
Row(15857, 13, Scalar), // 1141 s_movreld_b32
Row(15870, 13, Scalar), // 1142 s_movreld_b64
Row(15883, 13, Scalar), // 1143 s_movrels_b32
Row(15896, 13, Scalar), // 1144 s_movrels_b64
Row(15909, 16, Scalar), // 1145 s_movrelsd_2_b32
Row(15925, 9, Scalar), // 1146 s_mul_f16
Row(15934, 9, Scalar), // 1147 s_mul_f32
Row(15943, 12, Scalar), // 1148 s_mul_hi_i32
Row(15955, 12, Scalar), // 1149 s_mul_hi_u32
Row(15967, 9, Scalar), // 1150 s_mul_i32
Row(15976, 9, Scalar), // 1151 s_mul_u64
Row(15985, 10, Scalar), // 1152 s_mulk_i32
Row(15995, 10, Scalar), // 1153 s_nand_b32
Row(16005, 10, Scalar), // 1154 s_nand_b64
Row(16015, 19, Scalar), // 1155 s_nand_saveexec_b32
Row(16034, 19, Scalar), // 1156 s_nand_saveexec_b64
Row(16053, 5, Control), // 1157 s_nop
Row(16058, 9, Scalar), // 1158 s_nor_b32
Row(16067, 9, Scalar), // 1159 s_nor_b64
Row(16076, 18, Scalar), // 1160 s_nor_saveexec_b32
Row(16094, 18, Scalar), // 1161 s_nor_saveexec_b64
Row(16112, 9, Scalar), // 1162 s_not_b32
Row(16121, 9, Scalar), // 1163 s_not_b64
Row(16130, 8, Scalar), // 1164 s_or_b32
Row(16138, 8, Scalar), // 1165 s_or_b64
Row(16146, 22, Scalar), // 1166 s_or_not0_saveexec_b32
Row(16168, 22, Scalar), // 1167 s_or_not0_saveexec_b64
Row(16190, 13, Scalar), // 1168 s_or_not1_b32
Row(16203, 13, Scalar), // 1169 s_or_not1_b64
Row(16216, 22, Scalar), // 1170 s_or_not1_saveexec_b32
Row(16238, 22, Scalar), // 1171 s_or_not1_saveexec_b64
Row(16260, 17, Scalar), // 1172 s_or_saveexec_b32
Row(16277, 17, Scalar), // 1173 s_or_saveexec_b64
Row(16294, 19, Scalar), // 1174 s_orn1_saveexec_b32
Row(16313, 19, Scalar), // 1175 s_orn1_saveexec_b64
Row(16332, 10, Scalar), // 1176 s_orn2_b32
Row(16342, 10, Scalar), // 1177 s_orn2_b64
Row(16352, 19, Scalar), // 1178 s_orn2_saveexec_b32
Row(16371, 19, Scalar), // 1179 s_orn2_saveexec_b64
Row(16390, 17, Scalar), // 1180 s_pack_hh_b32_b16
Row(16407, 17, Scalar), // 1181 s_pack_hl_b32_b16
Row(16424, 17, Scalar), // 1182 s_pack_lh_b32_b16
Row(16441, 17, Scalar), // 1183 s_pack_ll_b32_b16
Row(16458, 15, ScalarMemory), // 1184 s_prefetch_data
Row(16458, 22, ScalarMemory), // 1185 s_prefetch_data_pc_rel
Row(16480, 15, ScalarMemory), // 1186 s_prefetch_inst
Row(16480, 22, ScalarMemory), // 1187 s_prefetch_inst_pc_rel
Row(16502, 14, Scalar), // 1188 s_quadmask_b32
Row(16516, 14, Scalar), // 1189 s_quadmask_b64
Row(16530, 9, Branch), // 1190 s_rfe_b64
Row(16539, 9, Branch), // 1191 s_rfe_i64
Row(16548, 17, Branch), // 1192 s_rfe_restore_b64
Row(16565, 11, Scalar), // 1193 s_rndne_f16
Row(16576, 11, Scalar), // 1194 s_rndne_f32
Row(16587, 12, Control), // 1195 s_round_mode
Row(16599, 20, ScalarMemory), // 1196 s_scratch_load_dword
Row(16599, 22, ScalarMemory), // 1197 s_scratch_load_dwordx2
Row(16621, 22, ScalarMemory), // 1198 s_scratch_load_dwordx4
Row(16643, 21, ScalarMemory), // 1199 s_scratch_store_dword
Row(16643, 23, ScalarMemory), // 1200 s_scratch_store_dwordx2
Row(16666, 23, ScalarMemory), // 1201 s_scratch_store_dwordx4
Row(16689, 9, Control), // 1202 s_sendmsg
Row(16689, 17, Control), // 1203 s_sendmsg_rtn_b32
Row(16706, 17, Control), // 1204 s_sendmsg_rtn_b64
Row(16723, 13, Control), // 1205 s_sendmsghalt
Row(16736, 17, Scalar), // 1206 s_set_gpr_idx_idx
Row(16753, 18, Control), // 1207 s_set_gpr_idx_mode
Row(16771, 17, Control), // 1208 s_set_gpr_idx_off
Row(16788, 16, Scalar), // 1209 s_set_gpr_idx_on
Row(16804, 28, Control), // 1210 s_set_inst_prefetch_distance
Row(16832, 12, Branch), // 1211 s_set_pc_i64
Row(16844, 14, Control), // 1212 s_set_vgpr_msb
Row(16858, 9, Control), // 1213 s_sethalt
Row(16867, 9, Control), // 1214 s_setkill
Row(16876, 11, Branch), // 1215 s_setpc_b64
Row(16887, 9, Control), // 1216 s_setprio
Row(16887, 16, Control), // 1217 s_setprio_inc_wg
Row(16903, 12, Scalar), // 1218 s_setreg_b32
Row(16915, 18, Scalar), // 1219 s_setreg_imm32_b32
Row(16933, 10, Scalar), // 1220 s_setvskip
Row(16943, 14, Scalar), // 1221 s_sext_i32_i16
Row(16957, 13, Scalar), // 1222 s_sext_i32_i8
Row(16970, 7, Control), // 1223 s_sleep
Row(16970, 11, Control), // 1224 s_sleep_var
Row(16981, 13, ScalarMemory), // 1225 s_store_dword
Row(16981, 15, ScalarMemory), // 1226 s_store_dwordx2
Row(16996, 15, ScalarMemory), // 1227 s_store_dwordx4
Row(17011, 15, Scalar), // 1228 s_sub_co_ci_u32
Row(17026, 12, Scalar), // 1229 s_sub_co_i32
Row(17038, 12, Scalar), // 1230 s_sub_co_u32
Row(17050, 9, Scalar), // 1231 s_sub_f16
Row(17059, 9, Scalar), // 1232 s_sub_f32
Row(17068, 9, Scalar), // 1233 s_sub_i32
Row(17077, 12, Scalar), // 1234 s_sub_nc_u64
Row(17089, 9, Scalar), // 1235 s_sub_u32
Row(17098, 10, Scalar), // 1236 s_subb_u32
Row(17108, 22, Branch), // 1237 s_subvector_loop_begin
Row(17130, 20, Branch), // 1238 s_subvector_loop_end
Row(17150, 13, Branch), // 1239 s_swap_pc_i64
Row(17163, 12, Branch), // 1240 s_swappc_b64
Row(17175, 6, Control), // 1241 s_trap
Row(17181, 11, Scalar), // 1242 s_trunc_f16
Row(17192, 11, Scalar), // 1243 s_trunc_f32
Row(17203, 12, Control), // 1244 s_ttracedata
Row(17203, 16, Control), // 1245 s_ttracedata_imm
Row(17219, 9, Scalar), // 1246 s_version
Row(17228, 10, Wait), // 1247 s_wait_alu
Row(17238, 15, Wait), // 1248 s_wait_asynccnt
Row(17253, 13, Wait), // 1249 s_wait_bvhcnt
Row(17266, 12, Wait), // 1250 s_wait_dscnt
Row(17278, 12, Wait), // 1251 s_wait_event
Row(17290, 13, Wait), // 1252 s_wait_expcnt
Row(17303, 11, Wait), // 1253 s_wait_idle
Row(17314, 12, Wait), // 1254 s_wait_kmcnt
Row(17326, 14, Wait), // 1255 s_wait_loadcnt
Row(17326, 20, Wait), // 1256 s_wait_loadcnt_dscnt
Row(17346, 16, Wait), // 1257 s_wait_samplecnt
Row(17362, 15, Wait), // 1258 s_wait_storecnt
Row(17362, 21, Wait), // 1259 s_wait_storecnt_dscnt
Row(17383, 16, Wait), // 1260 s_wait_tensorcnt
Row(17399, 11, Wait), // 1261 s_wait_xcnt
Row(17410, 9, Wait), // 1262 s_waitcnt
Row(17410, 16, Wait), // 1263 s_waitcnt_depctr
Row(17426, 16, Wait), // 1264 s_waitcnt_expcnt
Row(17442, 17, Wait), // 1265 s_waitcnt_lgkmcnt
Row(17459, 15, Wait), // 1266 s_waitcnt_vmcnt
Row(17474, 15, Wait), // 1267 s_waitcnt_vscnt
Row(17489, 8, Control), // 1268 s_wakeup
Row(17489, 16, Control), // 1269 s_wakeup_barrier
Row(17505, 9, Scalar), // 1270 s_wqm_b32
Row(17514, 9, Scalar), // 1271 s_wqm_b64
Row(17523, 10, Scalar), // 1272 s_xnor_b32
Row(17533, 10, Scalar), // 1273 s_xnor_b64
Row(17543, 19, Scalar), // 1274 s_xnor_saveexec_b32
Row(17562, 19, Scalar), // 1275 s_xnor_saveexec_b64
Row(17581, 9, Scalar), // 1276 s_xor_b32
Row(17590, 9, Scalar), // 1277 s_xor_b64
Row(17599, 18, Scalar), // 1278 s_xor_saveexec_b32
Row(17617, 18, Scalar), // 1279 s_xor_saveexec_b64
Row(17635, 17, VectorMemory), // 1280 scratch_load_b128
Row(17652, 16, VectorMemory), // 1281 scratch_load_b32
Row(17668, 16, VectorMemory), // 1282 scratch_load_b64
Row(17684, 16, VectorMemory), // 1283 scratch_load_b96
Row(17700, 18, VectorMemory), // 1284 scratch_load_block
Row(17718, 20, VectorMemory), // 1285 scratch_load_d16_b16
Row(17738, 23, VectorMemory), // 1286 scratch_load_d16_hi_b16
Row(17761, 22, VectorMemory), // 1287 scratch_load_d16_hi_i8
Row(17783, 22, VectorMemory), // 1288 scratch_load_d16_hi_u8
Row(17805, 19, VectorMemory), // 1289 scratch_load_d16_i8
Row(17824, 19, VectorMemory), // 1290 scratch_load_d16_u8
Row(17843, 18, VectorMemory), // 1291 scratch_load_dword
Row(17843, 20, VectorMemory), // 1292 scratch_load_dwordx2
Row(17863, 20, VectorMemory), // 1293 scratch_load_dwordx3
Row(17883, 20, VectorMemory), // 1294 scratch_load_dwordx4
Row(17903, 16, VectorMemory), // 1295 scratch_load_i16
Row(17919, 15, VectorMemory), // 1296 scratch_load_i8
Row(17934, 22, VectorMemory), // 1297 scratch_load_lds_dword
Row(17956, 22, VectorMemory), // 1298 scratch_load_lds_sbyte
Row(17978, 23, VectorMemory), // 1299 scratch_load_lds_sshort
Row(18001, 22, VectorMemory), // 1300 scratch_load_lds_ubyte
Row(18023, 23, VectorMemory), // 1301 scratch_load_lds_ushort
Row(18046, 18, VectorMemory), // 1302 scratch_load_sbyte
Row(18046, 22, VectorMemory), // 1303 scratch_load_sbyte_d16
Row(18046, 25, VectorMemory), // 1304 scratch_load_sbyte_d16_hi
Row(18071, 22, VectorMemory), // 1305 scratch_load_short_d16
Row(18071, 25, VectorMemory), // 1306 scratch_load_short_d16_hi
Row(18096, 19, VectorMemory), // 1307 scratch_load_sshort
Row(18115, 16, VectorMemory), // 1308 scratch_load_u16
Row(18131, 15, VectorMemory), // 1309 scratch_load_u8
Row(18146, 18, VectorMemory), // 1310 scratch_load_ubyte
Row(18146, 22, VectorMemory), // 1311 scratch_load_ubyte_d16
Row(18146, 25, VectorMemory), // 1312 scratch_load_ubyte_d16_hi
Row(18171, 19, VectorMemory), // 1313 scratch_load_ushort
Row(18190, 18, VectorMemory), // 1314 scratch_store_b128
Row(18208, 17, VectorMemory), // 1315 scratch_store_b16
Row(18225, 17, VectorMemory), // 1316 scratch_store_b32
Row(18242, 17, VectorMemory), // 1317 scratch_store_b64
Row(18259, 16, VectorMemory), // 1318 scratch_store_b8
Row(18275, 17, VectorMemory), // 1319 scratch_store_b96
Row(18292, 19, VectorMemory), // 1320 scratch_store_block
Row(18311, 18, VectorMemory), // 1321 scratch_store_byte
Row(18311, 25, VectorMemory), // 1322 scratch_store_byte_d16_hi
Row(18336, 24, VectorMemory), // 1323 scratch_store_d16_hi_b16
Row(18360, 23, VectorMemory), // 1324 scratch_store_d16_hi_b8
Row(18383, 19, VectorMemory), // 1325 scratch_store_dword
Row(18383, 21, VectorMemory), // 1326 scratch_store_dwordx2
Row(18404, 21, VectorMemory), // 1327 scratch_store_dwordx3
Row(18425, 21, VectorMemory), // 1328 scratch_store_dwordx4
Row(18446, 19, VectorMemory), // 1329 scratch_store_short
Row(18446, 26, VectorMemory), // 1330 scratch_store_short_d16_hi
Row(18472, 25, VectorMemory), // 1331 tbuffer_load_d16_format_x
Row(18472, 26, VectorMemory), // 1332 tbuffer_load_d16_format_xy
Row(18472, 27, VectorMemory), // 1333 tbuffer_load_d16_format_xyz
Row(18472, 28, VectorMemory), // 1334 tbuffer_load_d16_format_xyzw
Row(18500, 25, VectorMemory), // 1335 tbuffer_load_format_d16_x
Row(18500, 26, VectorMemory), // 1336 tbuffer_load_format_d16_xy
Row(18500, 27, VectorMemory), // 1337 tbuffer_load_format_d16_xyz
Row(18500, 28, VectorMemory), // 1338 tbuffer_load_format_d16_xyzw
Row(18528, 21, VectorMemory), // 1339 tbuffer_load_format_x
Row(18528, 22, VectorMemory), // 1340 tbuffer_load_format_xy
Row(18528, 23, VectorMemory), // 1341 tbuffer_load_format_xyz
Row(18528, 24, VectorMemory), // 1342 tbuffer_load_format_xyzw
Row(18552, 26, VectorMemory), // 1343 tbuffer_store_d16_format_x
Row(18552, 27, VectorMemory), // 1344 tbuffer_store_d16_format_xy
Row(18552, 28, VectorMemory), // 1345 tbuffer_store_d16_format_xyz
Row(18552, 29, VectorMemory), // 1346 tbuffer_store_d16_format_xyzw
Row(18581, 26, VectorMemory), // 1347 tbuffer_store_format_d16_x
Row(18581, 27, VectorMemory), // 1348 tbuffer_store_format_d16_xy
Row(18581, 28, VectorMemory), // 1349 tbuffer_store_format_d16_xyz
Row(18581, 29, VectorMemory), // 1350 tbuffer_store_format_d16_xyzw
Row(18610, 22, VectorMemory), // 1351 tbuffer_store_format_x
Row(18610, 23, VectorMemory), // 1352 tbuffer_store_format_xy
Row(18610, 24, VectorMemory), // 1353 tbuffer_store_format_xyz
Row(18610, 25, VectorMemory), // 1354 tbuffer_store_format_xyzw
Row(18635, 18, VectorMemory), // 1355 tensor_load_to_lds
Row(18653, 11, VectorMemory), // 1356 tensor_save
Row(18664, 11, VectorMemory), // 1357 tensor_stop
Row(18675, 21, VectorMemory), // 1358 tensor_store_from_lds
Row(18696, 17, Vector), // 1359 v_accvgpr_mov_b32
Row(18713, 18, Vector), // 1360 v_accvgpr_read_b32
Row(18731, 19, Vector), // 1361 v_accvgpr_write_b32
Row(18750, 10, Vector), // 1362 v_add3_u32
Row(18750, 18, Vector), // 1363 v_add3_u32_e64_dpp
Row(18768, 19, Vector), // 1364 v_add_co_ci_u32_dpp
Row(18787, 19, Vector), // 1365 v_add_co_ci_u32_e32
Row(18806, 19, Vector), // 1366 v_add_co_ci_u32_e64
Row(18806, 23, Vector), // 1367 v_add_co_ci_u32_e64_dpp
Row(18829, 20, Vector), // 1368 v_add_co_ci_u32_sdwa
Row(18849, 12, Vector), // 1369 v_add_co_u32
Row(18849, 16, Vector), // 1370 v_add_co_u32_dpp
Row(18865, 16, Vector), // 1371 v_add_co_u32_e32
Row(18881, 16, Vector), // 1372 v_add_co_u32_e64
Row(18881, 20, Vector), // 1373 v_add_co_u32_e64_dpp
Row(18901, 17, Vector), // 1374 v_add_co_u32_sdwa
Row(18918, 13, Vector), // 1375 v_add_f16_dpp
Row(18931, 13, Vector), // 1376 v_add_f16_e32
Row(18944, 13, Vector), // 1377 v_add_f16_e64
Row(18944, 17, Vector), // 1378 v_add_f16_e64_dpp
Row(18961, 14, Vector), // 1379 v_add_f16_sdwa
Row(18975, 13, Vector), // 1380 v_add_f32_dpp
Row(18988, 13, Vector), // 1381 v_add_f32_e32
Row(19001, 13, Vector), // 1382 v_add_f32_e64
Row(19001, 17, Vector), // 1383 v_add_f32_e64_dpp
Row(19018, 14, Vector), // 1384 v_add_f32_sdwa
Row(19032, 9, Vector), // 1385 v_add_f64
Row(19032, 13, Vector), // 1386 v_add_f64_dpp
Row(19045, 13, Vector), // 1387 v_add_f64_e32
Row(19058, 13, Vector), // 1388 v_add_f64_e64
Row(19058, 17, Vector), // 1389 v_add_f64_e64_dpp
Row(19075, 9, Vector), // 1390 v_add_i16
Row(19084, 9, Vector), // 1391 v_add_i32
Row(19084, 13, Vector), // 1392 v_add_i32_e32
Row(19097, 13, Vector), // 1393 v_add_i32_e64
Row(19110, 14, Vector), // 1394 v_add_lshl_u32
Row(19110, 22, Vector), // 1395 v_add_lshl_u32_e64_dpp
Row(19132, 13, Vector), // 1396 v_add_max_i32
Row(19132, 21, Vector), // 1397 v_add_max_i32_e64_dpp
Row(19153, 13, Vector), // 1398 v_add_max_u32
Row(19153, 21, Vector), // 1399 v_add_max_u32_e64_dpp
Row(19174, 13, Vector), // 1400 v_add_min_i32
Row(19174, 21, Vector), // 1401 v_add_min_i32_e64_dpp
Row(19195, 13, Vector), // 1402 v_add_min_u32
Row(19195, 21, Vector), // 1403 v_add_min_u32_e64_dpp
Row(19216, 12, Vector), // 1404 v_add_nc_i16
Row(19216, 20, Vector), // 1405 v_add_nc_i16_e64_dpp
Row(19236, 12, Vector), // 1406 v_add_nc_i32
Row(19236, 20, Vector), // 1407 v_add_nc_i32_e64_dpp
Row(19256, 12, Vector), // 1408 v_add_nc_u16
Row(19256, 20, Vector), // 1409 v_add_nc_u16_e64_dpp
Row(19276, 16, Vector), // 1410 v_add_nc_u32_dpp
Row(19292, 16, Vector), // 1411 v_add_nc_u32_e32
Row(19308, 16, Vector), // 1412 v_add_nc_u32_e64
Row(19308, 20, Vector), // 1413 v_add_nc_u32_e64_dpp
Row(19328, 17, Vector), // 1414 v_add_nc_u32_sdwa
Row(19345, 16, Vector), // 1415 v_add_nc_u64_dpp
Row(19361, 16, Vector), // 1416 v_add_nc_u64_e32
Row(19377, 16, Vector), // 1417 v_add_nc_u64_e64
Row(19377, 20, Vector), // 1418 v_add_nc_u64_e64_dpp
Row(19397, 13, Vector), // 1419 v_add_u16_dpp
Row(19410, 13, Vector), // 1420 v_add_u16_e32
Row(19423, 13, Vector), // 1421 v_add_u16_e64
Row(19436, 14, Vector), // 1422 v_add_u16_sdwa
Row(19450, 13, Vector), // 1423 v_add_u32_dpp
Row(19463, 13, Vector), // 1424 v_add_u32_e32
Row(19476, 13, Vector), // 1425 v_add_u32_e64
Row(19489, 14, Vector), // 1426 v_add_u32_sdwa
Row(19503, 17, Vector), // 1427 v_addc_co_u32_dpp
Row(19520, 17, Vector), // 1428 v_addc_co_u32_e32
Row(19537, 17, Vector), // 1429 v_addc_co_u32_e64
Row(19554, 18, Vector), // 1430 v_addc_co_u32_sdwa
Row(19572, 14, Vector), // 1431 v_addc_u32_dpp
Row(19586, 14, Vector), // 1432 v_addc_u32_e32
Row(19600, 14, Vector), // 1433 v_addc_u32_e64
Row(19614, 15, Vector), // 1434 v_addc_u32_sdwa
Row(19629, 14, Vector), // 1435 v_alignbit_b32
Row(19629, 22, Vector), // 1436 v_alignbit_b32_e64_dpp
Row(19651, 15, Vector), // 1437 v_alignbyte_b32
Row(19651, 23, Vector), // 1438 v_alignbyte_b32_e64_dpp
Row(19674, 9, Vector), // 1439 v_and_b16
Row(19674, 17, Vector), // 1440 v_and_b16_e64_dpp
Row(19691, 13, Vector), // 1441 v_and_b32_dpp
Row(19704, 13, Vector), // 1442 v_and_b32_e32
Row(19717, 13, Vector), // 1443 v_and_b32_e64
Row(19717, 17, Vector), // 1444 v_and_b32_e64_dpp
Row(19734, 14, Vector), // 1445 v_and_b32_sdwa
Row(19748, 12, Vector), // 1446 v_and_or_b32
Row(19748, 20, Vector), // 1447 v_and_or_b32_e64_dpp
Row(19768, 14, Vector), // 1448 v_ashr_i32_e32
Row(19782, 14, Vector), // 1449 v_ashr_i32_e64
Row(19796, 10, Vector), // 1450 v_ashr_i64
Row(19806, 16, Vector), // 1451 v_ashr_pk_i8_i32
Row(19806, 24, Vector), // 1452 v_ashr_pk_i8_i32_e64_dpp
Row(19830, 16, Vector), // 1453 v_ashr_pk_u8_i32
Row(19830, 24, Vector), // 1454 v_ashr_pk_u8_i32_e64_dpp
Row(19854, 13, Vector), // 1455 v_ashrrev_i16
Row(19854, 17, Vector), // 1456 v_ashrrev_i16_dpp
Row(19871, 17, Vector), // 1457 v_ashrrev_i16_e32
Row(19888, 17, Vector), // 1458 v_ashrrev_i16_e64
Row(19888, 21, Vector), // 1459 v_ashrrev_i16_e64_dpp
Row(19909, 18, Vector), // 1460 v_ashrrev_i16_sdwa
Row(19927, 17, Vector), // 1461 v_ashrrev_i32_dpp
Row(19944, 17, Vector), // 1462 v_ashrrev_i32_e32
Row(19961, 17, Vector), // 1463 v_ashrrev_i32_e64
Row(19961, 21, Vector), // 1464 v_ashrrev_i32_e64_dpp
Row(19982, 18, Vector), // 1465 v_ashrrev_i32_sdwa
Row(20000, 13, Vector), // 1466 v_ashrrev_i64
Row(20000, 21, Vector), // 1467 v_ashrrev_i64_e64_dpp
Row(20021, 14, Vector), // 1468 v_bcnt_u32_b32
Row(20021, 18, Vector), // 1469 v_bcnt_u32_b32_e32
Row(20039, 18, Vector), // 1470 v_bcnt_u32_b32_e64
Row(20039, 22, Vector), // 1471 v_bcnt_u32_b32_e64_dpp
Row(20061, 9, Vector), // 1472 v_bfe_i32
Row(20061, 17, Vector), // 1473 v_bfe_i32_e64_dpp
Row(20078, 9, Vector), // 1474 v_bfe_u32
Row(20078, 17, Vector), // 1475 v_bfe_u32_e64_dpp
Row(20095, 9, Vector), // 1476 v_bfi_b32
Row(20095, 17, Vector), // 1477 v_bfi_b32_e64_dpp
Row(20112, 9, Vector), // 1478 v_bfm_b32
Row(20112, 13, Vector), // 1479 v_bfm_b32_e32
Row(20125, 13, Vector), // 1480 v_bfm_b32_e64
Row(20125, 17, Vector), // 1481 v_bfm_b32_e64_dpp
Row(20142, 15, Vector), // 1482 v_bfrev_b32_dpp
Row(20157, 15, Vector), // 1483 v_bfrev_b32_e32
Row(20172, 15, Vector), // 1484 v_bfrev_b32_e64
Row(20172, 19, Vector), // 1485 v_bfrev_b32_e64_dpp
Row(20191, 16, Vector), // 1486 v_bfrev_b32_sdwa
Row(20207, 12, Vector), // 1487 v_bitop3_b16
Row(20207, 20, Vector), // 1488 v_bitop3_b16_e64_dpp
Row(20227, 12, Vector), // 1489 v_bitop3_b32
Row(20227, 20, Vector), // 1490 v_bitop3_b32_e64_dpp
Row(20247, 14, Vector), // 1491 v_ceil_f16_dpp
Row(20261, 14, Vector), // 1492 v_ceil_f16_e32
Row(20275, 14, Vector), // 1493 v_ceil_f16_e64
Row(20275, 18, Vector), // 1494 v_ceil_f16_e64_dpp
Row(20293, 15, Vector), // 1495 v_ceil_f16_sdwa
Row(20308, 14, Vector), // 1496 v_ceil_f32_dpp
Row(20322, 14, Vector), // 1497 v_ceil_f32_e32
Row(20336, 14, Vector), // 1498 v_ceil_f32_e64
Row(20336, 18, Vector), // 1499 v_ceil_f32_e64_dpp
Row(20354, 15, Vector), // 1500 v_ceil_f32_sdwa
Row(20369, 14, Vector), // 1501 v_ceil_f64_dpp
Row(20383, 14, Vector), // 1502 v_ceil_f64_e32
Row(20397, 14, Vector), // 1503 v_ceil_f64_e64
Row(20397, 18, Vector), // 1504 v_ceil_f64_e64_dpp
Row(20415, 9, Vector), // 1505 v_clrexcp
Row(20424, 13, Vector), // 1506 v_cls_i32_dpp
Row(20437, 13, Vector), // 1507 v_cls_i32_e32
Row(20450, 13, Vector), // 1508 v_cls_i32_e64
Row(20450, 17, Vector), // 1509 v_cls_i32_e64_dpp
Row(20467, 17, Vector), // 1510 v_clz_i32_u32_dpp
Row(20484, 17, Vector), // 1511 v_clz_i32_u32_e32
Row(20501, 17, Vector), // 1512 v_clz_i32_u32_e64
Row(20501, 21, Vector), // 1513 v_clz_i32_u32_e64_dpp
Row(20522, 15, Vector), // 1514 v_cmp_class_f16
Row(20522, 19, Vector), // 1515 v_cmp_class_f16_e32
Row(20541, 19, Vector), // 1516 v_cmp_class_f16_e64
Row(20541, 23, Vector), // 1517 v_cmp_class_f16_e64_dpp
Row(20564, 20, Vector), // 1518 v_cmp_class_f16_sdwa
Row(20584, 15, Vector), // 1519 v_cmp_class_f32
Row(20584, 19, Vector), // 1520 v_cmp_class_f32_e32
Row(20603, 19, Vector), // 1521 v_cmp_class_f32_e64
Row(20603, 23, Vector), // 1522 v_cmp_class_f32_e64_dpp
Row(20626, 20, Vector), // 1523 v_cmp_class_f32_sdwa
Row(20646, 19, Vector), // 1524 v_cmp_class_f64_e32
Row(20665, 19, Vector), // 1525 v_cmp_class_f64_e64
Row(20684, 12, Vector), // 1526 v_cmp_eq_f16
Row(20684, 16, Vector), // 1527 v_cmp_eq_f16_e32
Row(20700, 16, Vector), // 1528 v_cmp_eq_f16_e64
Row(20700, 20, Vector), // 1529 v_cmp_eq_f16_e64_dpp
Row(20720, 17, Vector), // 1530 v_cmp_eq_f16_sdwa
Row(20737, 12, Vector), // 1531 v_cmp_eq_f32
Row(20737, 16, Vector), // 1532 v_cmp_eq_f32_e32
Row(20753, 16, Vector), // 1533 v_cmp_eq_f32_e64
Row(20753, 20, Vector), // 1534 v_cmp_eq_f32_e64_dpp
Row(20773, 17, Vector), // 1535 v_cmp_eq_f32_sdwa
Row(20790, 16, Vector), // 1536 v_cmp_eq_f64_e32
Row(20806, 16, Vector), // 1537 v_cmp_eq_f64_e64
Row(20822, 12, Vector), // 1538 v_cmp_eq_i16
Row(20822, 16, Vector), // 1539 v_cmp_eq_i16_e32
Row(20838, 16, Vector), // 1540 v_cmp_eq_i16_e64
Row(20838, 20, Vector), // 1541 v_cmp_eq_i16_e64_dpp
Row(20858, 17, Vector), // 1542 v_cmp_eq_i16_sdwa
Row(20875, 12, Vector), // 1543 v_cmp_eq_i32
Row(20875, 16, Vector), // 1544 v_cmp_eq_i32_e32
Row(20891, 16, Vector), // 1545 v_cmp_eq_i32_e64
Row(20891, 20, Vector), // 1546 v_cmp_eq_i32_e64_dpp
Row(20911, 17, Vector), // 1547 v_cmp_eq_i32_sdwa
Row(20928, 16, Vector), // 1548 v_cmp_eq_i64_e32
Row(20944, 16, Vector), // 1549 v_cmp_eq_i64_e64
Row(20960, 12, Vector), // 1550 v_cmp_eq_u16
Row(20960, 16, Vector), // 1551 v_cmp_eq_u16_e32
Row(20976, 16, Vector), // 1552 v_cmp_eq_u16_e64
Row(20976, 20, Vector), // 1553 v_cmp_eq_u16_e64_dpp
Row(20996, 17, Vector), // 1554 v_cmp_eq_u16_sdwa
Row(21013, 12, Vector), // 1555 v_cmp_eq_u32
Row(21013, 16, Vector), // 1556 v_cmp_eq_u32_e32
Row(21029, 16, Vector), // 1557 v_cmp_eq_u32_e64
Row(21029, 20, Vector), // 1558 v_cmp_eq_u32_e64_dpp
Row(21049, 17, Vector), // 1559 v_cmp_eq_u32_sdwa
Row(21066, 16, Vector), // 1560 v_cmp_eq_u64_e32
Row(21082, 16, Vector), // 1561 v_cmp_eq_u64_e64
Row(21098, 11, Vector), // 1562 v_cmp_f_f16
Row(21098, 15, Vector), // 1563 v_cmp_f_f16_e32
Row(21113, 15, Vector), // 1564 v_cmp_f_f16_e64
Row(21113, 19, Vector), // 1565 v_cmp_f_f16_e64_dpp
Row(21132, 16, Vector), // 1566 v_cmp_f_f16_sdwa
Row(21148, 11, Vector), // 1567 v_cmp_f_f32
Row(21148, 15, Vector), // 1568 v_cmp_f_f32_e32
Row(21163, 15, Vector), // 1569 v_cmp_f_f32_e64
Row(21163, 19, Vector), // 1570 v_cmp_f_f32_e64_dpp
Row(21182, 16, Vector), // 1571 v_cmp_f_f32_sdwa
Row(21198, 15, Vector), // 1572 v_cmp_f_f64_e32
Row(21213, 15, Vector), // 1573 v_cmp_f_f64_e64
Row(21228, 11, Vector), // 1574 v_cmp_f_i16
Row(21228, 15, Vector), // 1575 v_cmp_f_i16_e32
Row(21243, 15, Vector), // 1576 v_cmp_f_i16_e64
Row(21258, 16, Vector), // 1577 v_cmp_f_i16_sdwa
Row(21274, 11, Vector), // 1578 v_cmp_f_i32
Row(21274, 15, Vector), // 1579 v_cmp_f_i32_e32
Row(21289, 15, Vector), // 1580 v_cmp_f_i32_e64
Row(21289, 19, Vector), // 1581 v_cmp_f_i32_e64_dpp
Row(21308, 16, Vector), // 1582 v_cmp_f_i32_sdwa
Row(21324, 15, Vector), // 1583 v_cmp_f_i64_e32
Row(21339, 15, Vector), // 1584 v_cmp_f_i64_e64
Row(21354, 11, Vector), // 1585 v_cmp_f_u16
Row(21354, 15, Vector), // 1586 v_cmp_f_u16_e32
Row(21369, 15, Vector), // 1587 v_cmp_f_u16_e64
Row(21384, 16, Vector), // 1588 v_cmp_f_u16_sdwa
Row(21400, 11, Vector), // 1589 v_cmp_f_u32
Row(21400, 15, Vector), // 1590 v_cmp_f_u32_e32
Row(21415, 15, Vector), // 1591 v_cmp_f_u32_e64
Row(21415, 19, Vector), // 1592 v_cmp_f_u32_e64_dpp
Row(21434, 16, Vector), // 1593 v_cmp_f_u32_sdwa
Row(21450, 15, Vector), // 1594 v_cmp_f_u64_e32
Row(21465, 15, Vector), // 1595 v_cmp_f_u64_e64
Row(21480, 12, Vector), // 1596 v_cmp_ge_f16
Row(21480, 16, Vector), // 1597 v_cmp_ge_f16_e32
Row(21496, 16, Vector), // 1598 v_cmp_ge_f16_e64
Row(21496, 20, Vector), // 1599 v_cmp_ge_f16_e64_dpp
Row(21516, 17, Vector), // 1600 v_cmp_ge_f16_sdwa
Row(21533, 12, Vector), // 1601 v_cmp_ge_f32
Row(21533, 16, Vector), // 1602 v_cmp_ge_f32_e32
Row(21549, 16, Vector), // 1603 v_cmp_ge_f32_e64
Row(21549, 20, Vector), // 1604 v_cmp_ge_f32_e64_dpp
Row(21569, 17, Vector), // 1605 v_cmp_ge_f32_sdwa
Row(21586, 16, Vector), // 1606 v_cmp_ge_f64_e32
Row(21602, 16, Vector), // 1607 v_cmp_ge_f64_e64
Row(21618, 12, Vector), // 1608 v_cmp_ge_i16
Row(21618, 16, Vector), // 1609 v_cmp_ge_i16_e32
Row(21634, 16, Vector), // 1610 v_cmp_ge_i16_e64
Row(21634, 20, Vector), // 1611 v_cmp_ge_i16_e64_dpp
Row(21654, 17, Vector), // 1612 v_cmp_ge_i16_sdwa
Row(21671, 12, Vector), // 1613 v_cmp_ge_i32
Row(21671, 16, Vector), // 1614 v_cmp_ge_i32_e32
Row(21687, 16, Vector), // 1615 v_cmp_ge_i32_e64
Row(21687, 20, Vector), // 1616 v_cmp_ge_i32_e64_dpp
Row(21707, 17, Vector), // 1617 v_cmp_ge_i32_sdwa
Row(21724, 16, Vector), // 1618 v_cmp_ge_i64_e32
Row(21740, 16, Vector), // 1619 v_cmp_ge_i64_e64
Row(21756, 12, Vector), // 1620 v_cmp_ge_u16
Row(21756, 16, Vector), // 1621 v_cmp_ge_u16_e32
Row(21772, 16, Vector), // 1622 v_cmp_ge_u16_e64
Row(21772, 20, Vector), // 1623 v_cmp_ge_u16_e64_dpp
Row(21792, 17, Vector), // 1624 v_cmp_ge_u16_sdwa
Row(21809, 12, Vector), // 1625 v_cmp_ge_u32
Row(21809, 16, Vector), // 1626 v_cmp_ge_u32_e32
Row(21825, 16, Vector), // 1627 v_cmp_ge_u32_e64
Row(21825, 20, Vector), // 1628 v_cmp_ge_u32_e64_dpp
Row(21845, 17, Vector), // 1629 v_cmp_ge_u32_sdwa
Row(21862, 16, Vector), // 1630 v_cmp_ge_u64_e32
Row(21878, 16, Vector), // 1631 v_cmp_ge_u64_e64
Row(21894, 12, Vector), // 1632 v_cmp_gt_f16
Row(21894, 16, Vector), // 1633 v_cmp_gt_f16_e32
Row(21910, 16, Vector), // 1634 v_cmp_gt_f16_e64
Row(21910, 20, Vector), // 1635 v_cmp_gt_f16_e64_dpp
Row(21930, 17, Vector), // 1636 v_cmp_gt_f16_sdwa
Row(21947, 12, Vector), // 1637 v_cmp_gt_f32
Row(21947, 16, Vector), // 1638 v_cmp_gt_f32_e32
Row(21963, 16, Vector), // 1639 v_cmp_gt_f32_e64
Row(21963, 20, Vector), // 1640 v_cmp_gt_f32_e64_dpp
Row(21983, 17, Vector), // 1641 v_cmp_gt_f32_sdwa
Row(22000, 16, Vector), // 1642 v_cmp_gt_f64_e32
Row(22016, 16, Vector), // 1643 v_cmp_gt_f64_e64
Row(22032, 12, Vector), // 1644 v_cmp_gt_i16
Row(22032, 16, Vector), // 1645 v_cmp_gt_i16_e32
Row(22048, 16, Vector), // 1646 v_cmp_gt_i16_e64
Row(22048, 20, Vector), // 1647 v_cmp_gt_i16_e64_dpp
Row(22068, 17, Vector), // 1648 v_cmp_gt_i16_sdwa
Row(22085, 12, Vector), // 1649 v_cmp_gt_i32
Row(22085, 16, Vector), // 1650 v_cmp_gt_i32_e32
Row(22101, 16, Vector), // 1651 v_cmp_gt_i32_e64
Row(22101, 20, Vector), // 1652 v_cmp_gt_i32_e64_dpp
Row(22121, 17, Vector), // 1653 v_cmp_gt_i32_sdwa
Row(22138, 16, Vector), // 1654 v_cmp_gt_i64_e32
Row(22154, 16, Vector), // 1655 v_cmp_gt_i64_e64
Row(22170, 12, Vector), // 1656 v_cmp_gt_u16
Row(22170, 16, Vector), // 1657 v_cmp_gt_u16_e32
Row(22186, 16, Vector), // 1658 v_cmp_gt_u16_e64
Row(22186, 20, Vector), // 1659 v_cmp_gt_u16_e64_dpp
Row(22206, 17, Vector), // 1660 v_cmp_gt_u16_sdwa
Row(22223, 12, Vector), // 1661 v_cmp_gt_u32
Row(22223, 16, Vector), // 1662 v_cmp_gt_u32_e32
Row(22239, 16, Vector), // 1663 v_cmp_gt_u32_e64
Row(22239, 20, Vector), // 1664 v_cmp_gt_u32_e64_dpp
Row(22259, 17, Vector), // 1665 v_cmp_gt_u32_sdwa
Row(22276, 16, Vector), // 1666 v_cmp_gt_u64_e32
Row(22292, 16, Vector), // 1667 v_cmp_gt_u64_e64
Row(22308, 12, Vector), // 1668 v_cmp_le_f16
Row(22308, 16, Vector), // 1669 v_cmp_le_f16_e32
Row(22324, 16, Vector), // 1670 v_cmp_le_f16_e64
Row(22324, 20, Vector), // 1671 v_cmp_le_f16_e64_dpp
Row(22344, 17, Vector), // 1672 v_cmp_le_f16_sdwa
Row(22361, 12, Vector), // 1673 v_cmp_le_f32
Row(22361, 16, Vector), // 1674 v_cmp_le_f32_e32
Row(22377, 16, Vector), // 1675 v_cmp_le_f32_e64
Row(22377, 20, Vector), // 1676 v_cmp_le_f32_e64_dpp
Row(22397, 17, Vector), // 1677 v_cmp_le_f32_sdwa
Row(22414, 16, Vector), // 1678 v_cmp_le_f64_e32
Row(22430, 16, Vector), // 1679 v_cmp_le_f64_e64
Row(22446, 12, Vector), // 1680 v_cmp_le_i16
Row(22446, 16, Vector), // 1681 v_cmp_le_i16_e32
Row(22462, 16, Vector), // 1682 v_cmp_le_i16_e64
Row(22462, 20, Vector), // 1683 v_cmp_le_i16_e64_dpp
Row(22482, 17, Vector), // 1684 v_cmp_le_i16_sdwa
Row(22499, 12, Vector), // 1685 v_cmp_le_i32
Row(22499, 16, Vector), // 1686 v_cmp_le_i32_e32
Row(22515, 16, Vector), // 1687 v_cmp_le_i32_e64
Row(22515, 20, Vector), // 1688 v_cmp_le_i32_e64_dpp
Row(22535, 17, Vector), // 1689 v_cmp_le_i32_sdwa
Row(22552, 16, Vector), // 1690 v_cmp_le_i64_e32
Row(22568, 16, Vector), // 1691 v_cmp_le_i64_e64
Row(22584, 12, Vector), // 1692 v_cmp_le_u16
Row(22584, 16, Vector), // 1693 v_cmp_le_u16_e32
Row(22600, 16, Vector), // 1694 v_cmp_le_u16_e64
Row(22600, 20, Vector), // 1695 v_cmp_le_u16_e64_dpp
Row(22620, 17, Vector), // 1696 v_cmp_le_u16_sdwa
Row(22637, 12, Vector), // 1697 v_cmp_le_u32
Row(22637, 16, Vector), // 1698 v_cmp_le_u32_e32
Row(22653, 16, Vector), // 1699 v_cmp_le_u32_e64
Row(22653, 20, Vector), // 1700 v_cmp_le_u32_e64_dpp
Row(22673, 17, Vector), // 1701 v_cmp_le_u32_sdwa
Row(22690, 16, Vector), // 1702 v_cmp_le_u64_e32
Row(22706, 16, Vector), // 1703 v_cmp_le_u64_e64
Row(22722, 12, Vector), // 1704 v_cmp_lg_f16
Row(22722, 16, Vector), // 1705 v_cmp_lg_f16_e32
Row(22738, 16, Vector), // 1706 v_cmp_lg_f16_e64
Row(22738, 20, Vector), // 1707 v_cmp_lg_f16_e64_dpp
Row(22758, 17, Vector), // 1708 v_cmp_lg_f16_sdwa
Row(22775, 12, Vector), // 1709 v_cmp_lg_f32
Row(22775, 16, Vector), // 1710 v_cmp_lg_f32_e32
Row(22791, 16, Vector), // 1711 v_cmp_lg_f32_e64
Row(22791, 20, Vector), // 1712 v_cmp_lg_f32_e64_dpp
Row(22811, 17, Vector), // 1713 v_cmp_lg_f32_sdwa
Row(22828, 16, Vector), // 1714 v_cmp_lg_f64_e32
Row(22844, 16, Vector), // 1715 v_cmp_lg_f64_e64
Row(22860, 12, Vector), // 1716 v_cmp_lt_f16
Row(22860, 16, Vector), // 1717 v_cmp_lt_f16_e32
Row(22876, 16, Vector), // 1718 v_cmp_lt_f16_e64
Row(22876, 20, Vector), // 1719 v_cmp_lt_f16_e64_dpp
Row(22896, 17, Vector), // 1720 v_cmp_lt_f16_sdwa
Row(22913, 12, Vector), // 1721 v_cmp_lt_f32
Row(22913, 16, Vector), // 1722 v_cmp_lt_f32_e32
Row(22929, 16, Vector), // 1723 v_cmp_lt_f32_e64
Row(22929, 20, Vector), // 1724 v_cmp_lt_f32_e64_dpp
Row(22949, 17, Vector), // 1725 v_cmp_lt_f32_sdwa
Row(22966, 16, Vector), // 1726 v_cmp_lt_f64_e32
Row(22982, 16, Vector), // 1727 v_cmp_lt_f64_e64
Row(22998, 12, Vector), // 1728 v_cmp_lt_i16
Row(22998, 16, Vector), // 1729 v_cmp_lt_i16_e32
Row(23014, 16, Vector), // 1730 v_cmp_lt_i16_e64
Row(23014, 20, Vector), // 1731 v_cmp_lt_i16_e64_dpp
Row(23034, 17, Vector), // 1732 v_cmp_lt_i16_sdwa
Row(23051, 12, Vector), // 1733 v_cmp_lt_i32
Row(23051, 16, Vector), // 1734 v_cmp_lt_i32_e32
Row(23067, 16, Vector), // 1735 v_cmp_lt_i32_e64
Row(23067, 20, Vector), // 1736 v_cmp_lt_i32_e64_dpp
Row(23087, 17, Vector), // 1737 v_cmp_lt_i32_sdwa
Row(23104, 16, Vector), // 1738 v_cmp_lt_i64_e32
Row(23120, 16, Vector), // 1739 v_cmp_lt_i64_e64
Row(23136, 12, Vector), // 1740 v_cmp_lt_u16
Row(23136, 16, Vector), // 1741 v_cmp_lt_u16_e32
Row(23152, 16, Vector), // 1742 v_cmp_lt_u16_e64
Row(23152, 20, Vector), // 1743 v_cmp_lt_u16_e64_dpp
Row(23172, 17, Vector), // 1744 v_cmp_lt_u16_sdwa
Row(23189, 12, Vector), // 1745 v_cmp_lt_u32
Row(23189, 16, Vector), // 1746 v_cmp_lt_u32_e32
Row(23205, 16, Vector), // 1747 v_cmp_lt_u32_e64
Row(23205, 20, Vector), // 1748 v_cmp_lt_u32_e64_dpp
Row(23225, 17, Vector), // 1749 v_cmp_lt_u32_sdwa
Row(23242, 16, Vector), // 1750 v_cmp_lt_u64_e32
Row(23258, 16, Vector), // 1751 v_cmp_lt_u64_e64
Row(23274, 12, Vector), // 1752 v_cmp_ne_i16
Row(23274, 16, Vector), // 1753 v_cmp_ne_i16_e32
Row(23290, 16, Vector), // 1754 v_cmp_ne_i16_e64
Row(23290, 20, Vector), // 1755 v_cmp_ne_i16_e64_dpp
Row(23310, 17, Vector), // 1756 v_cmp_ne_i16_sdwa
Row(23327, 12, Vector), // 1757 v_cmp_ne_i32
Row(23327, 16, Vector), // 1758 v_cmp_ne_i32_e32
Row(23343, 16, Vector), // 1759 v_cmp_ne_i32_e64
Row(23343, 20, Vector), // 1760 v_cmp_ne_i32_e64_dpp
Row(23363, 17, Vector), // 1761 v_cmp_ne_i32_sdwa
Row(23380, 16, Vector), // 1762 v_cmp_ne_i64_e32
Row(23396, 16, Vector), // 1763 v_cmp_ne_i64_e64
Row(23412, 12, Vector), // 1764 v_cmp_ne_u16
Row(23412, 16, Vector), // 1765 v_cmp_ne_u16_e32
Row(23428, 16, Vector), // 1766 v_cmp_ne_u16_e64
Row(23428, 20, Vector), // 1767 v_cmp_ne_u16_e64_dpp
Row(23448, 17, Vector), // 1768 v_cmp_ne_u16_sdwa
Row(23465, 12, Vector), // 1769 v_cmp_ne_u32
Row(23465, 16, Vector), // 1770 v_cmp_ne_u32_e32
Row(23481, 16, Vector), // 1771 v_cmp_ne_u32_e64
Row(23481, 20, Vector), // 1772 v_cmp_ne_u32_e64_dpp
Row(23501, 17, Vector), // 1773 v_cmp_ne_u32_sdwa
Row(23518, 16, Vector), // 1774 v_cmp_ne_u64_e32
Row(23534, 16, Vector), // 1775 v_cmp_ne_u64_e64
Row(23550, 13, Vector), // 1776 v_cmp_neq_f16
Row(23550, 17, Vector), // 1777 v_cmp_neq_f16_e32
Row(23567, 17, Vector), // 1778 v_cmp_neq_f16_e64
Row(23567, 21, Vector), // 1779 v_cmp_neq_f16_e64_dpp
Row(23588, 18, Vector), // 1780 v_cmp_neq_f16_sdwa
Row(23606, 13, Vector), // 1781 v_cmp_neq_f32
Row(23606, 17, Vector), // 1782 v_cmp_neq_f32_e32
Row(23623, 17, Vector), // 1783 v_cmp_neq_f32_e64
Row(23623, 21, Vector), // 1784 v_cmp_neq_f32_e64_dpp
Row(23644, 18, Vector), // 1785 v_cmp_neq_f32_sdwa
Row(23662, 17, Vector), // 1786 v_cmp_neq_f64_e32
Row(23679, 17, Vector), // 1787 v_cmp_neq_f64_e64
Row(23696, 13, Vector), // 1788 v_cmp_nge_f16
Row(23696, 17, Vector), // 1789 v_cmp_nge_f16_e32
Row(23713, 17, Vector), // 1790 v_cmp_nge_f16_e64
Row(23713, 21, Vector), // 1791 v_cmp_nge_f16_e64_dpp
Row(23734, 18, Vector), // 1792 v_cmp_nge_f16_sdwa
Row(23752, 13, Vector), // 1793 v_cmp_nge_f32
Row(23752, 17, Vector), // 1794 v_cmp_nge_f32_e32
Row(23769, 17, Vector), // 1795 v_cmp_nge_f32_e64
Row(23769, 21, Vector), // 1796 v_cmp_nge_f32_e64_dpp
Row(23790, 18, Vector), // 1797 v_cmp_nge_f32_sdwa
Row(23808, 17, Vector), // 1798 v_cmp_nge_f64_e32
Row(23825, 17, Vector), // 1799 v_cmp_nge_f64_e64
Row(23842, 13, Vector), // 1800 v_cmp_ngt_f16
Row(23842, 17, Vector), // 1801 v_cmp_ngt_f16_e32
Row(23859, 17, Vector), // 1802 v_cmp_ngt_f16_e64
Row(23859, 21, Vector), // 1803 v_cmp_ngt_f16_e64_dpp
Row(23880, 18, Vector), // 1804 v_cmp_ngt_f16_sdwa
Row(23898, 13, Vector), // 1805 v_cmp_ngt_f32
Row(23898, 17, Vector), // 1806 v_cmp_ngt_f32_e32
Row(23915, 17, Vector), // 1807 v_cmp_ngt_f32_e64
Row(23915, 21, Vector), // 1808 v_cmp_ngt_f32_e64_dpp
Row(23936, 18, Vector), // 1809 v_cmp_ngt_f32_sdwa
Row(23954, 17, Vector), // 1810 v_cmp_ngt_f64_e32
Row(23971, 17, Vector), // 1811 v_cmp_ngt_f64_e64
Row(23988, 13, Vector), // 1812 v_cmp_nle_f16
Row(23988, 17, Vector), // 1813 v_cmp_nle_f16_e32
Row(24005, 17, Vector), // 1814 v_cmp_nle_f16_e64
Row(24005, 21, Vector), // 1815 v_cmp_nle_f16_e64_dpp
Row(24026, 18, Vector), // 1816 v_cmp_nle_f16_sdwa
Row(24044, 13, Vector), // 1817 v_cmp_nle_f32
Row(24044, 17, Vector), // 1818 v_cmp_nle_f32_e32
Row(24061, 17, Vector), // 1819 v_cmp_nle_f32_e64
Row(24061, 21, Vector), // 1820 v_cmp_nle_f32_e64_dpp
Row(24082, 18, Vector), // 1821 v_cmp_nle_f32_sdwa
Row(24100, 17, Vector), // 1822 v_cmp_nle_f64_e32
Row(24117, 17, Vector), // 1823 v_cmp_nle_f64_e64
Row(24134, 13, Vector), // 1824 v_cmp_nlg_f16
Row(24134, 17, Vector), // 1825 v_cmp_nlg_f16_e32
Row(24151, 17, Vector), // 1826 v_cmp_nlg_f16_e64
Row(24151, 21, Vector), // 1827 v_cmp_nlg_f16_e64_dpp
Row(24172, 18, Vector), // 1828 v_cmp_nlg_f16_sdwa
Row(24190, 13, Vector), // 1829 v_cmp_nlg_f32
Row(24190, 17, Vector), // 1830 v_cmp_nlg_f32_e32
Row(24207, 17, Vector), // 1831 v_cmp_nlg_f32_e64
Row(24207, 21, Vector), // 1832 v_cmp_nlg_f32_e64_dpp
Row(24228, 18, Vector), // 1833 v_cmp_nlg_f32_sdwa
Row(24246, 17, Vector), // 1834 v_cmp_nlg_f64_e32
Row(24263, 17, Vector), // 1835 v_cmp_nlg_f64_e64
Row(24280, 13, Vector), // 1836 v_cmp_nlt_f16
Row(24280, 17, Vector), // 1837 v_cmp_nlt_f16_e32
Row(24297, 17, Vector), // 1838 v_cmp_nlt_f16_e64
Row(24297, 21, Vector), // 1839 v_cmp_nlt_f16_e64_dpp
Row(24318, 18, Vector), // 1840 v_cmp_nlt_f16_sdwa
Row(24336, 13, Vector), // 1841 v_cmp_nlt_f32
Row(24336, 17, Vector), // 1842 v_cmp_nlt_f32_e32
Row(24353, 17, Vector), // 1843 v_cmp_nlt_f32_e64
Row(24353, 21, Vector), // 1844 v_cmp_nlt_f32_e64_dpp
Row(24374, 18, Vector), // 1845 v_cmp_nlt_f32_sdwa
Row(24392, 17, Vector), // 1846 v_cmp_nlt_f64_e32
Row(24409, 17, Vector), // 1847 v_cmp_nlt_f64_e64
Row(24426, 11, Vector), // 1848 v_cmp_o_f16
Row(24426, 15, Vector), // 1849 v_cmp_o_f16_e32
Row(24441, 15, Vector), // 1850 v_cmp_o_f16_e64
Row(24441, 19, Vector), // 1851 v_cmp_o_f16_e64_dpp
Row(24460, 16, Vector), // 1852 v_cmp_o_f16_sdwa
Row(24476, 11, Vector), // 1853 v_cmp_o_f32
Row(24476, 15, Vector), // 1854 v_cmp_o_f32_e32
Row(24491, 15, Vector), // 1855 v_cmp_o_f32_e64
Row(24491, 19, Vector), // 1856 v_cmp_o_f32_e64_dpp
Row(24510, 16, Vector), // 1857 v_cmp_o_f32_sdwa
Row(24526, 15, Vector), // 1858 v_cmp_o_f64_e32
Row(24541, 15, Vector), // 1859 v_cmp_o_f64_e64
Row(24556, 11, Vector), // 1860 v_cmp_t_f16
Row(24556, 15, Vector), // 1861 v_cmp_t_f16_e32
Row(24571, 15, Vector), // 1862 v_cmp_t_f16_e64
Row(24571, 19, Vector), // 1863 v_cmp_t_f16_e64_dpp
Row(24590, 11, Vector), // 1864 v_cmp_t_f32
Row(24590, 15, Vector), // 1865 v_cmp_t_f32_e32
Row(24605, 15, Vector), // 1866 v_cmp_t_f32_e64
Row(24605, 19, Vector), // 1867 v_cmp_t_f32_e64_dpp
Row(24624, 15, Vector), // 1868 v_cmp_t_f64_e32
Row(24639, 15, Vector), // 1869 v_cmp_t_f64_e64
Row(24654, 11, Vector), // 1870 v_cmp_t_i16
Row(24654, 15, Vector), // 1871 v_cmp_t_i16_e32
Row(24669, 15, Vector), // 1872 v_cmp_t_i16_e64
Row(24684, 16, Vector), // 1873 v_cmp_t_i16_sdwa
Row(24700, 11, Vector), // 1874 v_cmp_t_i32
Row(24700, 15, Vector), // 1875 v_cmp_t_i32_e32
Row(24715, 15, Vector), // 1876 v_cmp_t_i32_e64
Row(24715, 19, Vector), // 1877 v_cmp_t_i32_e64_dpp
Row(24734, 16, Vector), // 1878 v_cmp_t_i32_sdwa
Row(24750, 15, Vector), // 1879 v_cmp_t_i64_e32
Row(24765, 15, Vector), // 1880 v_cmp_t_i64_e64
Row(24780, 11, Vector), // 1881 v_cmp_t_u16
Row(24780, 15, Vector), // 1882 v_cmp_t_u16_e32
Row(24795, 15, Vector), // 1883 v_cmp_t_u16_e64
Row(24810, 16, Vector), // 1884 v_cmp_t_u16_sdwa
Row(24826, 11, Vector), // 1885 v_cmp_t_u32
Row(24826, 15, Vector), // 1886 v_cmp_t_u32_e32
Row(24841, 15, Vector), // 1887 v_cmp_t_u32_e64
Row(24841, 19, Vector), // 1888 v_cmp_t_u32_e64_dpp
Row(24860, 16, Vector), // 1889 v_cmp_t_u32_sdwa
Row(24876, 15, Vector), // 1890 v_cmp_t_u64_e32
Row(24891, 15, Vector), // 1891 v_cmp_t_u64_e64
Row(24906, 13, Vector), // 1892 v_cmp_tru_f16
Row(24906, 17, Vector), // 1893 v_cmp_tru_f16_e32
Row(24923, 17, Vector), // 1894 v_cmp_tru_f16_e64
Row(24940, 18, Vector), // 1895 v_cmp_tru_f16_sdwa
Row(24958, 13, Vector), // 1896 v_cmp_tru_f32
Row(24958, 17, Vector), // 1897 v_cmp_tru_f32_e32
Row(24975, 17, Vector), // 1898 v_cmp_tru_f32_e64
Row(24992, 18, Vector), // 1899 v_cmp_tru_f32_sdwa
Row(25010, 17, Vector), // 1900 v_cmp_tru_f64_e32
Row(25027, 17, Vector), // 1901 v_cmp_tru_f64_e64
Row(25044, 11, Vector), // 1902 v_cmp_u_f16
Row(25044, 15, Vector), // 1903 v_cmp_u_f16_e32
Row(25059, 15, Vector), // 1904 v_cmp_u_f16_e64
Row(25059, 19, Vector), // 1905 v_cmp_u_f16_e64_dpp
Row(25078, 16, Vector), // 1906 v_cmp_u_f16_sdwa
Row(25094, 11, Vector), // 1907 v_cmp_u_f32
Row(25094, 15, Vector), // 1908 v_cmp_u_f32_e32
Row(25109, 15, Vector), // 1909 v_cmp_u_f32_e64
Row(25109, 19, Vector), // 1910 v_cmp_u_f32_e64_dpp
Row(25128, 16, Vector), // 1911 v_cmp_u_f32_sdwa
Row(25144, 15, Vector), // 1912 v_cmp_u_f64_e32
Row(25159, 15, Vector), // 1913 v_cmp_u_f64_e64
Row(25174, 17, Vector), // 1914 v_cmps_eq_f32_e32
Row(25191, 17, Vector), // 1915 v_cmps_eq_f32_e64
Row(25208, 17, Vector), // 1916 v_cmps_eq_f64_e32
Row(25225, 17, Vector), // 1917 v_cmps_eq_f64_e64
Row(25242, 16, Vector), // 1918 v_cmps_f_f32_e32
Row(25258, 16, Vector), // 1919 v_cmps_f_f32_e64
Row(25274, 16, Vector), // 1920 v_cmps_f_f64_e32
Row(25290, 16, Vector), // 1921 v_cmps_f_f64_e64
Row(25306, 17, Vector), // 1922 v_cmps_ge_f32_e32
Row(25323, 17, Vector), // 1923 v_cmps_ge_f32_e64
Row(25340, 17, Vector), // 1924 v_cmps_ge_f64_e32
Row(25357, 17, Vector), // 1925 v_cmps_ge_f64_e64
Row(25374, 17, Vector), // 1926 v_cmps_gt_f32_e32
Row(25391, 17, Vector), // 1927 v_cmps_gt_f32_e64
Row(25408, 17, Vector), // 1928 v_cmps_gt_f64_e32
Row(25425, 17, Vector), // 1929 v_cmps_gt_f64_e64
Row(25442, 17, Vector), // 1930 v_cmps_le_f32_e32
Row(25459, 17, Vector), // 1931 v_cmps_le_f32_e64
Row(25476, 17, Vector), // 1932 v_cmps_le_f64_e32
Row(25493, 17, Vector), // 1933 v_cmps_le_f64_e64
Row(25510, 17, Vector), // 1934 v_cmps_lg_f32_e32
Row(25527, 17, Vector), // 1935 v_cmps_lg_f32_e64
Row(25544, 17, Vector), // 1936 v_cmps_lg_f64_e32
Row(25561, 17, Vector), // 1937 v_cmps_lg_f64_e64
Row(25578, 17, Vector), // 1938 v_cmps_lt_f32_e32
Row(25595, 17, Vector), // 1939 v_cmps_lt_f32_e64
Row(25612, 17, Vector), // 1940 v_cmps_lt_f64_e32
Row(25629, 17, Vector), // 1941 v_cmps_lt_f64_e64
Row(25646, 18, Vector), // 1942 v_cmps_neq_f32_e32
Row(25664, 18, Vector), // 1943 v_cmps_neq_f32_e64
Row(25682, 18, Vector), // 1944 v_cmps_neq_f64_e32
Row(25700, 18, Vector), // 1945 v_cmps_neq_f64_e64
Row(25718, 18, Vector), // 1946 v_cmps_nge_f32_e32
Row(25736, 18, Vector), // 1947 v_cmps_nge_f32_e64
Row(25754, 18, Vector), // 1948 v_cmps_nge_f64_e32
Row(25772, 18, Vector), // 1949 v_cmps_nge_f64_e64
Row(25790, 18, Vector), // 1950 v_cmps_ngt_f32_e32
Row(25808, 18, Vector), // 1951 v_cmps_ngt_f32_e64
Row(25826, 18, Vector), // 1952 v_cmps_ngt_f64_e32
Row(25844, 18, Vector), // 1953 v_cmps_ngt_f64_e64
Row(25862, 18, Vector), // 1954 v_cmps_nle_f32_e32
Row(25880, 18, Vector), // 1955 v_cmps_nle_f32_e64
Row(25898, 18, Vector), // 1956 v_cmps_nle_f64_e32
Row(25916, 18, Vector), // 1957 v_cmps_nle_f64_e64
Row(25934, 18, Vector), // 1958 v_cmps_nlg_f32_e32
Row(25952, 18, Vector), // 1959 v_cmps_nlg_f32_e64
Row(25970, 18, Vector), // 1960 v_cmps_nlg_f64_e32
Row(25988, 18, Vector), // 1961 v_cmps_nlg_f64_e64
Row(26006, 18, Vector), // 1962 v_cmps_nlt_f32_e32
Row(26024, 18, Vector), // 1963 v_cmps_nlt_f32_e64
Row(26042, 18, Vector), // 1964 v_cmps_nlt_f64_e32
Row(26060, 18, Vector), // 1965 v_cmps_nlt_f64_e64
Row(26078, 16, Vector), // 1966 v_cmps_o_f32_e32
Row(26094, 16, Vector), // 1967 v_cmps_o_f32_e64
Row(26110, 16, Vector), // 1968 v_cmps_o_f64_e32
Row(26126, 16, Vector), // 1969 v_cmps_o_f64_e64
Row(26142, 18, Vector), // 1970 v_cmps_tru_f32_e32
Row(26160, 18, Vector), // 1971 v_cmps_tru_f32_e64
Row(26178, 18, Vector), // 1972 v_cmps_tru_f64_e32
Row(26196, 18, Vector), // 1973 v_cmps_tru_f64_e64
Row(26214, 16, Vector), // 1974 v_cmps_u_f32_e32
Row(26230, 16, Vector), // 1975 v_cmps_u_f32_e64
Row(26246, 16, Vector), // 1976 v_cmps_u_f64_e32
Row(26262, 16, Vector), // 1977 v_cmps_u_f64_e64
Row(26278, 18, Vector), // 1978 v_cmpsx_eq_f32_e32
Row(26296, 18, Vector), // 1979 v_cmpsx_eq_f32_e64
Row(26314, 18, Vector), // 1980 v_cmpsx_eq_f64_e32
Row(26332, 18, Vector), // 1981 v_cmpsx_eq_f64_e64
Row(26350, 17, Vector), // 1982 v_cmpsx_f_f32_e32
Row(26367, 17, Vector), // 1983 v_cmpsx_f_f32_e64
Row(26384, 17, Vector), // 1984 v_cmpsx_f_f64_e32
Row(26401, 17, Vector), // 1985 v_cmpsx_f_f64_e64
Row(26418, 18, Vector), // 1986 v_cmpsx_ge_f32_e32
Row(26436, 18, Vector), // 1987 v_cmpsx_ge_f32_e64
Row(26454, 18, Vector), // 1988 v_cmpsx_ge_f64_e32
Row(26472, 18, Vector), // 1989 v_cmpsx_ge_f64_e64
Row(26490, 18, Vector), // 1990 v_cmpsx_gt_f32_e32
Row(26508, 18, Vector), // 1991 v_cmpsx_gt_f32_e64
Row(26526, 18, Vector), // 1992 v_cmpsx_gt_f64_e32
Row(26544, 18, Vector), // 1993 v_cmpsx_gt_f64_e64
Row(26562, 18, Vector), // 1994 v_cmpsx_le_f32_e32
Row(26580, 18, Vector), // 1995 v_cmpsx_le_f32_e64
Row(26598, 18, Vector), // 1996 v_cmpsx_le_f64_e32
Row(26616, 18, Vector), // 1997 v_cmpsx_le_f64_e64
Row(26634, 18, Vector), // 1998 v_cmpsx_lg_f32_e32
Row(26652, 18, Vector), // 1999 v_cmpsx_lg_f32_e64
Row(26670, 18, Vector), // 2000 v_cmpsx_lg_f64_e32
Row(26688, 18, Vector), // 2001 v_cmpsx_lg_f64_e64
Row(26706, 18, Vector), // 2002 v_cmpsx_lt_f32_e32
Row(26724, 18, Vector), // 2003 v_cmpsx_lt_f32_e64
Row(26742, 18, Vector), // 2004 v_cmpsx_lt_f64_e32
Row(26760, 18, Vector), // 2005 v_cmpsx_lt_f64_e64
Row(26778, 19, Vector), // 2006 v_cmpsx_neq_f32_e32
Row(26797, 19, Vector), // 2007 v_cmpsx_neq_f32_e64
Row(26816, 19, Vector), // 2008 v_cmpsx_neq_f64_e32
Row(26835, 19, Vector), // 2009 v_cmpsx_neq_f64_e64
Row(26854, 19, Vector), // 2010 v_cmpsx_nge_f32_e32
Row(26873, 19, Vector), // 2011 v_cmpsx_nge_f32_e64
Row(26892, 19, Vector), // 2012 v_cmpsx_nge_f64_e32
Row(26911, 19, Vector), // 2013 v_cmpsx_nge_f64_e64
Row(26930, 19, Vector), // 2014 v_cmpsx_ngt_f32_e32
Row(26949, 19, Vector), // 2015 v_cmpsx_ngt_f32_e64
Row(26968, 19, Vector), // 2016 v_cmpsx_ngt_f64_e32
Row(26987, 19, Vector), // 2017 v_cmpsx_ngt_f64_e64
Row(27006, 19, Vector), // 2018 v_cmpsx_nle_f32_e32
Row(27025, 19, Vector), // 2019 v_cmpsx_nle_f32_e64
Row(27044, 19, Vector), // 2020 v_cmpsx_nle_f64_e32
Row(27063, 19, Vector), // 2021 v_cmpsx_nle_f64_e64
Row(27082, 19, Vector), // 2022 v_cmpsx_nlg_f32_e32
Row(27101, 19, Vector), // 2023 v_cmpsx_nlg_f32_e64
Row(27120, 19, Vector), // 2024 v_cmpsx_nlg_f64_e32
Row(27139, 19, Vector), // 2025 v_cmpsx_nlg_f64_e64
Row(27158, 19, Vector), // 2026 v_cmpsx_nlt_f32_e32
Row(27177, 19, Vector), // 2027 v_cmpsx_nlt_f32_e64
Row(27196, 19, Vector), // 2028 v_cmpsx_nlt_f64_e32
Row(27215, 19, Vector), // 2029 v_cmpsx_nlt_f64_e64
Row(27234, 17, Vector), // 2030 v_cmpsx_o_f32_e32
Row(27251, 17, Vector), // 2031 v_cmpsx_o_f32_e64
Row(27268, 17, Vector), // 2032 v_cmpsx_o_f64_e32
Row(27285, 17, Vector), // 2033 v_cmpsx_o_f64_e64
Row(27302, 19, Vector), // 2034 v_cmpsx_tru_f32_e32
Row(27321, 19, Vector), // 2035 v_cmpsx_tru_f32_e64
Row(27340, 19, Vector), // 2036 v_cmpsx_tru_f64_e32
Row(27359, 19, Vector), // 2037 v_cmpsx_tru_f64_e64
Row(27378, 17, Vector), // 2038 v_cmpsx_u_f32_e32
Row(27395, 17, Vector), // 2039 v_cmpsx_u_f32_e64
Row(27412, 17, Vector), // 2040 v_cmpsx_u_f64_e32
Row(27429, 17, Vector), // 2041 v_cmpsx_u_f64_e64
Row(27446, 16, Vector), // 2042 v_cmpx_class_f16
Row(27446, 20, Vector), // 2043 v_cmpx_class_f16_e32
Row(27466, 20, Vector), // 2044 v_cmpx_class_f16_e64
Row(27466, 24, Vector), // 2045 v_cmpx_class_f16_e64_dpp
Row(27490, 21, Vector), // 2046 v_cmpx_class_f16_sdwa
Row(27511, 16, Vector), // 2047 v_cmpx_class_f32
Row(27511, 20, Vector), // 2048 v_cmpx_class_f32_e32
Row(27531, 20, Vector), // 2049 v_cmpx_class_f32_e64
Row(27531, 24, Vector), // 2050 v_cmpx_class_f32_e64_dpp
Row(27555, 21, Vector), // 2051 v_cmpx_class_f32_sdwa
Row(27576, 20, Vector), // 2052 v_cmpx_class_f64_e32
Row(27596, 20, Vector), // 2053 v_cmpx_class_f64_e64
Row(27616, 13, Vector), // 2054 v_cmpx_eq_f16
Row(27616, 17, Vector), // 2055 v_cmpx_eq_f16_e32
Row(27633, 17, Vector), // 2056 v_cmpx_eq_f16_e64
Row(27633, 21, Vector), // 2057 v_cmpx_eq_f16_e64_dpp
Row(27654, 18, Vector), // 2058 v_cmpx_eq_f16_sdwa
Row(27672, 13, Vector), // 2059 v_cmpx_eq_f32
Row(27672, 17, Vector), // 2060 v_cmpx_eq_f32_e32
Row(27689, 17, Vector), // 2061 v_cmpx_eq_f32_e64
Row(27689, 21, Vector), // 2062 v_cmpx_eq_f32_e64_dpp
Row(27710, 18, Vector), // 2063 v_cmpx_eq_f32_sdwa
Row(27728, 17, Vector), // 2064 v_cmpx_eq_f64_e32
Row(27745, 17, Vector), // 2065 v_cmpx_eq_f64_e64
Row(27762, 13, Vector), // 2066 v_cmpx_eq_i16
Row(27762, 17, Vector), // 2067 v_cmpx_eq_i16_e32
Row(27779, 17, Vector), // 2068 v_cmpx_eq_i16_e64
Row(27779, 21, Vector), // 2069 v_cmpx_eq_i16_e64_dpp
Row(27800, 18, Vector), // 2070 v_cmpx_eq_i16_sdwa
Row(27818, 13, Vector), // 2071 v_cmpx_eq_i32
Row(27818, 17, Vector), // 2072 v_cmpx_eq_i32_e32
Row(27835, 17, Vector), // 2073 v_cmpx_eq_i32_e64
Row(27835, 21, Vector), // 2074 v_cmpx_eq_i32_e64_dpp
Row(27856, 18, Vector), // 2075 v_cmpx_eq_i32_sdwa
Row(27874, 17, Vector), // 2076 v_cmpx_eq_i64_e32
Row(27891, 17, Vector), // 2077 v_cmpx_eq_i64_e64
Row(27908, 13, Vector), // 2078 v_cmpx_eq_u16
Row(27908, 17, Vector), // 2079 v_cmpx_eq_u16_e32
Row(27925, 17, Vector), // 2080 v_cmpx_eq_u16_e64
Row(27925, 21, Vector), // 2081 v_cmpx_eq_u16_e64_dpp
Row(27946, 18, Vector), // 2082 v_cmpx_eq_u16_sdwa
Row(27964, 13, Vector), // 2083 v_cmpx_eq_u32
Row(27964, 17, Vector), // 2084 v_cmpx_eq_u32_e32
Row(27981, 17, Vector), // 2085 v_cmpx_eq_u32_e64
Row(27981, 21, Vector), // 2086 v_cmpx_eq_u32_e64_dpp
Row(28002, 18, Vector), // 2087 v_cmpx_eq_u32_sdwa
Row(28020, 17, Vector), // 2088 v_cmpx_eq_u64_e32
Row(28037, 17, Vector), // 2089 v_cmpx_eq_u64_e64
Row(28054, 12, Vector), // 2090 v_cmpx_f_f16
Row(28054, 16, Vector), // 2091 v_cmpx_f_f16_e32
Row(28070, 16, Vector), // 2092 v_cmpx_f_f16_e64
Row(28070, 20, Vector), // 2093 v_cmpx_f_f16_e64_dpp
Row(28090, 17, Vector), // 2094 v_cmpx_f_f16_sdwa
Row(28107, 12, Vector), // 2095 v_cmpx_f_f32
Row(28107, 16, Vector), // 2096 v_cmpx_f_f32_e32
Row(28123, 16, Vector), // 2097 v_cmpx_f_f32_e64
Row(28123, 20, Vector), // 2098 v_cmpx_f_f32_e64_dpp
Row(28143, 17, Vector), // 2099 v_cmpx_f_f32_sdwa
Row(28160, 16, Vector), // 2100 v_cmpx_f_f64_e32
Row(28176, 16, Vector), // 2101 v_cmpx_f_f64_e64
Row(28192, 12, Vector), // 2102 v_cmpx_f_i16
Row(28192, 16, Vector), // 2103 v_cmpx_f_i16_e32
Row(28208, 16, Vector), // 2104 v_cmpx_f_i16_e64
Row(28224, 17, Vector), // 2105 v_cmpx_f_i16_sdwa
Row(28241, 12, Vector), // 2106 v_cmpx_f_i32
Row(28241, 16, Vector), // 2107 v_cmpx_f_i32_e32
Row(28257, 16, Vector), // 2108 v_cmpx_f_i32_e64
Row(28257, 20, Vector), // 2109 v_cmpx_f_i32_e64_dpp
Row(28277, 17, Vector), // 2110 v_cmpx_f_i32_sdwa
Row(28294, 16, Vector), // 2111 v_cmpx_f_i64_e32
Row(28310, 16, Vector), // 2112 v_cmpx_f_i64_e64
Row(28326, 12, Vector), // 2113 v_cmpx_f_u16
Row(28326, 16, Vector), // 2114 v_cmpx_f_u16_e32
Row(28342, 16, Vector), // 2115 v_cmpx_f_u16_e64
Row(28358, 17, Vector), // 2116 v_cmpx_f_u16_sdwa
Row(28375, 12, Vector), // 2117 v_cmpx_f_u32
Row(28375, 16, Vector), // 2118 v_cmpx_f_u32_e32
Row(28391, 16, Vector), // 2119 v_cmpx_f_u32_e64
Row(28391, 20, Vector), // 2120 v_cmpx_f_u32_e64_dpp
Row(28411, 17, Vector), // 2121 v_cmpx_f_u32_sdwa
Row(28428, 16, Vector), // 2122 v_cmpx_f_u64_e32
Row(28444, 16, Vector), // 2123 v_cmpx_f_u64_e64
Row(28460, 13, Vector), // 2124 v_cmpx_ge_f16
Row(28460, 17, Vector), // 2125 v_cmpx_ge_f16_e32
Row(28477, 17, Vector), // 2126 v_cmpx_ge_f16_e64
Row(28477, 21, Vector), // 2127 v_cmpx_ge_f16_e64_dpp
Row(28498, 18, Vector), // 2128 v_cmpx_ge_f16_sdwa
Row(28516, 13, Vector), // 2129 v_cmpx_ge_f32
Row(28516, 17, Vector), // 2130 v_cmpx_ge_f32_e32
Row(28533, 17, Vector), // 2131 v_cmpx_ge_f32_e64
Row(28533, 21, Vector), // 2132 v_cmpx_ge_f32_e64_dpp
Row(28554, 18, Vector), // 2133 v_cmpx_ge_f32_sdwa
Row(28572, 17, Vector), // 2134 v_cmpx_ge_f64_e32
Row(28589, 17, Vector), // 2135 v_cmpx_ge_f64_e64
Row(28606, 13, Vector), // 2136 v_cmpx_ge_i16
Row(28606, 17, Vector), // 2137 v_cmpx_ge_i16_e32
Row(28623, 17, Vector), // 2138 v_cmpx_ge_i16_e64
Row(28623, 21, Vector), // 2139 v_cmpx_ge_i16_e64_dpp
Row(28644, 18, Vector), // 2140 v_cmpx_ge_i16_sdwa
Row(28662, 13, Vector), // 2141 v_cmpx_ge_i32
Row(28662, 17, Vector), // 2142 v_cmpx_ge_i32_e32
Row(28679, 17, Vector), // 2143 v_cmpx_ge_i32_e64
Row(28679, 21, Vector), // 2144 v_cmpx_ge_i32_e64_dpp
Row(28700, 18, Vector), // 2145 v_cmpx_ge_i32_sdwa
Row(28718, 17, Vector), // 2146 v_cmpx_ge_i64_e32
Row(28735, 17, Vector), // 2147 v_cmpx_ge_i64_e64
Row(28752, 13, Vector), // 2148 v_cmpx_ge_u16
Row(28752, 17, Vector), // 2149 v_cmpx_ge_u16_e32
Row(28769, 17, Vector), // 2150 v_cmpx_ge_u16_e64
Row(28769, 21, Vector), // 2151 v_cmpx_ge_u16_e64_dpp
Row(28790, 18, Vector), // 2152 v_cmpx_ge_u16_sdwa
Row(28808, 13, Vector), // 2153 v_cmpx_ge_u32
Row(28808, 17, Vector), // 2154 v_cmpx_ge_u32_e32
Row(28825, 17, Vector), // 2155 v_cmpx_ge_u32_e64
Row(28825, 21, Vector), // 2156 v_cmpx_ge_u32_e64_dpp
Row(28846, 18, Vector), // 2157 v_cmpx_ge_u32_sdwa
Row(28864, 17, Vector), // 2158 v_cmpx_ge_u64_e32
Row(28881, 17, Vector), // 2159 v_cmpx_ge_u64_e64
Row(28898, 13, Vector), // 2160 v_cmpx_gt_f16
Row(28898, 17, Vector), // 2161 v_cmpx_gt_f16_e32
Row(28915, 17, Vector), // 2162 v_cmpx_gt_f16_e64
Row(28915, 21, Vector), // 2163 v_cmpx_gt_f16_e64_dpp
Row(28936, 18, Vector), // 2164 v_cmpx_gt_f16_sdwa
Row(28954, 13, Vector), // 2165 v_cmpx_gt_f32
Row(28954, 17, Vector), // 2166 v_cmpx_gt_f32_e32
Row(28971, 17, Vector), // 2167 v_cmpx_gt_f32_e64
Row(28971, 21, Vector), // 2168 v_cmpx_gt_f32_e64_dpp
Row(28992, 18, Vector), // 2169 v_cmpx_gt_f32_sdwa
Row(29010, 17, Vector), // 2170 v_cmpx_gt_f64_e32
Row(29027, 17, Vector), // 2171 v_cmpx_gt_f64_e64
Row(29044, 13, Vector), // 2172 v_cmpx_gt_i16
Row(29044, 17, Vector), // 2173 v_cmpx_gt_i16_e32
Row(29061, 17, Vector), // 2174 v_cmpx_gt_i16_e64
Row(29061, 21, Vector), // 2175 v_cmpx_gt_i16_e64_dpp
Row(29082, 18, Vector), // 2176 v_cmpx_gt_i16_sdwa
Row(29100, 13, Vector), // 2177 v_cmpx_gt_i32
Row(29100, 17, Vector), // 2178 v_cmpx_gt_i32_e32
Row(29117, 17, Vector), // 2179 v_cmpx_gt_i32_e64
Row(29117, 21, Vector), // 2180 v_cmpx_gt_i32_e64_dpp
Row(29138, 18, Vector), // 2181 v_cmpx_gt_i32_sdwa
Row(29156, 17, Vector), // 2182 v_cmpx_gt_i64_e32
Row(29173, 17, Vector), // 2183 v_cmpx_gt_i64_e64
Row(29190, 13, Vector), // 2184 v_cmpx_gt_u16
Row(29190, 17, Vector), // 2185 v_cmpx_gt_u16_e32
Row(29207, 17, Vector), // 2186 v_cmpx_gt_u16_e64
Row(29207, 21, Vector), // 2187 v_cmpx_gt_u16_e64_dpp
Row(29228, 18, Vector), // 2188 v_cmpx_gt_u16_sdwa
Row(29246, 13, Vector), // 2189 v_cmpx_gt_u32
Row(29246, 17, Vector), // 2190 v_cmpx_gt_u32_e32
Row(29263, 17, Vector), // 2191 v_cmpx_gt_u32_e64
Row(29263, 21, Vector), // 2192 v_cmpx_gt_u32_e64_dpp
Row(29284, 18, Vector), // 2193 v_cmpx_gt_u32_sdwa
Row(29302, 17, Vector), // 2194 v_cmpx_gt_u64_e32
Row(29319, 17, Vector), // 2195 v_cmpx_gt_u64_e64
Row(29336, 13, Vector), // 2196 v_cmpx_le_f16
Row(29336, 17, Vector), // 2197 v_cmpx_le_f16_e32
Row(29353, 17, Vector), // 2198 v_cmpx_le_f16_e64
Row(29353, 21, Vector), // 2199 v_cmpx_le_f16_e64_dpp
Row(29374, 18, Vector), // 2200 v_cmpx_le_f16_sdwa
Row(29392, 13, Vector), // 2201 v_cmpx_le_f32
Row(29392, 17, Vector), // 2202 v_cmpx_le_f32_e32
Row(29409, 17, Vector), // 2203 v_cmpx_le_f32_e64
Row(29409, 21, Vector), // 2204 v_cmpx_le_f32_e64_dpp
Row(29430, 18, Vector), // 2205 v_cmpx_le_f32_sdwa
Row(29448, 17, Vector), // 2206 v_cmpx_le_f64_e32
Row(29465, 17, Vector), // 2207 v_cmpx_le_f64_e64
Row(29482, 13, Vector), // 2208 v_cmpx_le_i16
Row(29482, 17, Vector), // 2209 v_cmpx_le_i16_e32
Row(29499, 17, Vector), // 2210 v_cmpx_le_i16_e64
Row(29499, 21, Vector), // 2211 v_cmpx_le_i16_e64_dpp
Row(29520, 18, Vector), // 2212 v_cmpx_le_i16_sdwa
Row(29538, 13, Vector), // 2213 v_cmpx_le_i32
Row(29538, 17, Vector), // 2214 v_cmpx_le_i32_e32
Row(29555, 17, Vector), // 2215 v_cmpx_le_i32_e64
Row(29555, 21, Vector), // 2216 v_cmpx_le_i32_e64_dpp
Row(29576, 18, Vector), // 2217 v_cmpx_le_i32_sdwa
Row(29594, 17, Vector), // 2218 v_cmpx_le_i64_e32
Row(29611, 17, Vector), // 2219 v_cmpx_le_i64_e64
Row(29628, 13, Vector), // 2220 v_cmpx_le_u16
Row(29628, 17, Vector), // 2221 v_cmpx_le_u16_e32
Row(29645, 17, Vector), // 2222 v_cmpx_le_u16_e64
Row(29645, 21, Vector), // 2223 v_cmpx_le_u16_e64_dpp
Row(29666, 18, Vector), // 2224 v_cmpx_le_u16_sdwa
Row(29684, 13, Vector), // 2225 v_cmpx_le_u32
Row(29684, 17, Vector), // 2226 v_cmpx_le_u32_e32
Row(29701, 17, Vector), // 2227 v_cmpx_le_u32_e64
Row(29701, 21, Vector), // 2228 v_cmpx_le_u32_e64_dpp
Row(29722, 18, Vector), // 2229 v_cmpx_le_u32_sdwa
Row(29740, 17, Vector), // 2230 v_cmpx_le_u64_e32
Row(29757, 17, Vector), // 2231 v_cmpx_le_u64_e64
Row(29774, 13, Vector), // 2232 v_cmpx_lg_f16
Row(29774, 17, Vector), // 2233 v_cmpx_lg_f16_e32
Row(29791, 17, Vector), // 2234 v_cmpx_lg_f16_e64
Row(29791, 21, Vector), // 2235 v_cmpx_lg_f16_e64_dpp
Row(29812, 18, Vector), // 2236 v_cmpx_lg_f16_sdwa
Row(29830, 13, Vector), // 2237 v_cmpx_lg_f32
Row(29830, 17, Vector), // 2238 v_cmpx_lg_f32_e32
Row(29847, 17, Vector), // 2239 v_cmpx_lg_f32_e64
Row(29847, 21, Vector), // 2240 v_cmpx_lg_f32_e64_dpp
Row(29868, 18, Vector), // 2241 v_cmpx_lg_f32_sdwa
Row(29886, 17, Vector), // 2242 v_cmpx_lg_f64_e32
Row(29903, 17, Vector), // 2243 v_cmpx_lg_f64_e64
Row(29920, 13, Vector), // 2244 v_cmpx_lt_f16
Row(29920, 17, Vector), // 2245 v_cmpx_lt_f16_e32
Row(29937, 17, Vector), // 2246 v_cmpx_lt_f16_e64
Row(29937, 21, Vector), // 2247 v_cmpx_lt_f16_e64_dpp
Row(29958, 18, Vector), // 2248 v_cmpx_lt_f16_sdwa
Row(29976, 13, Vector), // 2249 v_cmpx_lt_f32
Row(29976, 17, Vector), // 2250 v_cmpx_lt_f32_e32
Row(29993, 17, Vector), // 2251 v_cmpx_lt_f32_e64
Row(29993, 21, Vector), // 2252 v_cmpx_lt_f32_e64_dpp
Row(30014, 18, Vector), // 2253 v_cmpx_lt_f32_sdwa
Row(30032, 17, Vector), // 2254 v_cmpx_lt_f64_e32
Row(30049, 17, Vector), // 2255 v_cmpx_lt_f64_e64
Row(30066, 13, Vector), // 2256 v_cmpx_lt_i16
Row(30066, 17, Vector), // 2257 v_cmpx_lt_i16_e32
Row(30083, 17, Vector), // 2258 v_cmpx_lt_i16_e64
Row(30083, 21, Vector), // 2259 v_cmpx_lt_i16_e64_dpp
Row(30104, 18, Vector), // 2260 v_cmpx_lt_i16_sdwa
Row(30122, 13, Vector), // 2261 v_cmpx_lt_i32
Row(30122, 17, Vector), // 2262 v_cmpx_lt_i32_e32
Row(30139, 17, Vector), // 2263 v_cmpx_lt_i32_e64
Row(30139, 21, Vector), // 2264 v_cmpx_lt_i32_e64_dpp
Row(30160, 18, Vector), // 2265 v_cmpx_lt_i32_sdwa
Row(30178, 17, Vector), // 2266 v_cmpx_lt_i64_e32
Row(30195, 17, Vector), // 2267 v_cmpx_lt_i64_e64
Row(30212, 13, Vector), // 2268 v_cmpx_lt_u16
Row(30212, 17, Vector), // 2269 v_cmpx_lt_u16_e32
Row(30229, 17, Vector), // 2270 v_cmpx_lt_u16_e64
Row(30229, 21, Vector), // 2271 v_cmpx_lt_u16_e64_dpp
Row(30250, 18, Vector), // 2272 v_cmpx_lt_u16_sdwa
Row(30268, 13, Vector), // 2273 v_cmpx_lt_u32
Row(30268, 17, Vector), // 2274 v_cmpx_lt_u32_e32
Row(30285, 17, Vector), // 2275 v_cmpx_lt_u32_e64
Row(30285, 21, Vector), // 2276 v_cmpx_lt_u32_e64_dpp
Row(30306, 18, Vector), // 2277 v_cmpx_lt_u32_sdwa
Row(30324, 17, Vector), // 2278 v_cmpx_lt_u64_e32
Row(30341, 17, Vector), // 2279 v_cmpx_lt_u64_e64
Row(30358, 13, Vector), // 2280 v_cmpx_ne_i16
Row(30358, 17, Vector), // 2281 v_cmpx_ne_i16_e32
Row(30375, 17, Vector), // 2282 v_cmpx_ne_i16_e64
Row(30375, 21, Vector), // 2283 v_cmpx_ne_i16_e64_dpp
Row(30396, 18, Vector), // 2284 v_cmpx_ne_i16_sdwa
Row(30414, 13, Vector), // 2285 v_cmpx_ne_i32
Row(30414, 17, Vector), // 2286 v_cmpx_ne_i32_e32
Row(30431, 17, Vector), // 2287 v_cmpx_ne_i32_e64
Row(30431, 21, Vector), // 2288 v_cmpx_ne_i32_e64_dpp
Row(30452, 18, Vector), // 2289 v_cmpx_ne_i32_sdwa
Row(30470, 17, Vector), // 2290 v_cmpx_ne_i64_e32
Row(30487, 17, Vector), // 2291 v_cmpx_ne_i64_e64
Row(30504, 13, Vector), // 2292 v_cmpx_ne_u16
Row(30504, 17, Vector), // 2293 v_cmpx_ne_u16_e32
Row(30521, 17, Vector), // 2294 v_cmpx_ne_u16_e64
Row(30521, 21, Vector), // 2295 v_cmpx_ne_u16_e64_dpp
Row(30542, 18, Vector), // 2296 v_cmpx_ne_u16_sdwa
Row(30560, 13, Vector), // 2297 v_cmpx_ne_u32
Row(30560, 17, Vector), // 2298 v_cmpx_ne_u32_e32
Row(30577, 17, Vector), // 2299 v_cmpx_ne_u32_e64
Row(30577, 21, Vector), // 2300 v_cmpx_ne_u32_e64_dpp
Row(30598, 18, Vector), // 2301 v_cmpx_ne_u32_sdwa
Row(30616, 17, Vector), // 2302 v_cmpx_ne_u64_e32
Row(30633, 17, Vector), // 2303 v_cmpx_ne_u64_e64
Row(30650, 14, Vector), // 2304 v_cmpx_neq_f16
Row(30650, 18, Vector), // 2305 v_cmpx_neq_f16_e32
Row(30668, 18, Vector), // 2306 v_cmpx_neq_f16_e64
Row(30668, 22, Vector), // 2307 v_cmpx_neq_f16_e64_dpp
Row(30690, 19, Vector), // 2308 v_cmpx_neq_f16_sdwa
Row(30709, 14, Vector), // 2309 v_cmpx_neq_f32
Row(30709, 18, Vector), // 2310 v_cmpx_neq_f32_e32
Row(30727, 18, Vector), // 2311 v_cmpx_neq_f32_e64
Row(30727, 22, Vector), // 2312 v_cmpx_neq_f32_e64_dpp
Row(30749, 19, Vector), // 2313 v_cmpx_neq_f32_sdwa
Row(30768, 18, Vector), // 2314 v_cmpx_neq_f64_e32
Row(30786, 18, Vector), // 2315 v_cmpx_neq_f64_e64
Row(30804, 14, Vector), // 2316 v_cmpx_nge_f16
Row(30804, 18, Vector), // 2317 v_cmpx_nge_f16_e32
Row(30822, 18, Vector), // 2318 v_cmpx_nge_f16_e64
Row(30822, 22, Vector), // 2319 v_cmpx_nge_f16_e64_dpp
Row(30844, 19, Vector), // 2320 v_cmpx_nge_f16_sdwa
Row(30863, 14, Vector), // 2321 v_cmpx_nge_f32
Row(30863, 18, Vector), // 2322 v_cmpx_nge_f32_e32
Row(30881, 18, Vector), // 2323 v_cmpx_nge_f32_e64
Row(30881, 22, Vector), // 2324 v_cmpx_nge_f32_e64_dpp
Row(30903, 19, Vector), // 2325 v_cmpx_nge_f32_sdwa
Row(30922, 18, Vector), // 2326 v_cmpx_nge_f64_e32
Row(30940, 18, Vector), // 2327 v_cmpx_nge_f64_e64
Row(30958, 14, Vector), // 2328 v_cmpx_ngt_f16
Row(30958, 18, Vector), // 2329 v_cmpx_ngt_f16_e32
Row(30976, 18, Vector), // 2330 v_cmpx_ngt_f16_e64
Row(30976, 22, Vector), // 2331 v_cmpx_ngt_f16_e64_dpp
Row(30998, 19, Vector), // 2332 v_cmpx_ngt_f16_sdwa
Row(31017, 14, Vector), // 2333 v_cmpx_ngt_f32
Row(31017, 18, Vector), // 2334 v_cmpx_ngt_f32_e32
Row(31035, 18, Vector), // 2335 v_cmpx_ngt_f32_e64
Row(31035, 22, Vector), // 2336 v_cmpx_ngt_f32_e64_dpp
Row(31057, 19, Vector), // 2337 v_cmpx_ngt_f32_sdwa
Row(31076, 18, Vector), // 2338 v_cmpx_ngt_f64_e32
Row(31094, 18, Vector), // 2339 v_cmpx_ngt_f64_e64
Row(31112, 14, Vector), // 2340 v_cmpx_nle_f16
Row(31112, 18, Vector), // 2341 v_cmpx_nle_f16_e32
Row(31130, 18, Vector), // 2342 v_cmpx_nle_f16_e64
Row(31130, 22, Vector), // 2343 v_cmpx_nle_f16_e64_dpp
Row(31152, 19, Vector), // 2344 v_cmpx_nle_f16_sdwa
Row(31171, 14, Vector), // 2345 v_cmpx_nle_f32
Row(31171, 18, Vector), // 2346 v_cmpx_nle_f32_e32
Row(31189, 18, Vector), // 2347 v_cmpx_nle_f32_e64
Row(31189, 22, Vector), // 2348 v_cmpx_nle_f32_e64_dpp
Row(31211, 19, Vector), // 2349 v_cmpx_nle_f32_sdwa
Row(31230, 18, Vector), // 2350 v_cmpx_nle_f64_e32
Row(31248, 18, Vector), // 2351 v_cmpx_nle_f64_e64
Row(31266, 14, Vector), // 2352 v_cmpx_nlg_f16
Row(31266, 18, Vector), // 2353 v_cmpx_nlg_f16_e32
Row(31284, 18, Vector), // 2354 v_cmpx_nlg_f16_e64
Row(31284, 22, Vector), // 2355 v_cmpx_nlg_f16_e64_dpp
Row(31306, 19, Vector), // 2356 v_cmpx_nlg_f16_sdwa
Row(31325, 14, Vector), // 2357 v_cmpx_nlg_f32
Row(31325, 18, Vector), // 2358 v_cmpx_nlg_f32_e32
Row(31343, 18, Vector), // 2359 v_cmpx_nlg_f32_e64
Row(31343, 22, Vector), // 2360 v_cmpx_nlg_f32_e64_dpp
Row(31365, 19, Vector), // 2361 v_cmpx_nlg_f32_sdwa
Row(31384, 18, Vector), // 2362 v_cmpx_nlg_f64_e32
Row(31402, 18, Vector), // 2363 v_cmpx_nlg_f64_e64
Row(31420, 14, Vector), // 2364 v_cmpx_nlt_f16
Row(31420, 18, Vector), // 2365 v_cmpx_nlt_f16_e32
Row(31438, 18, Vector), // 2366 v_cmpx_nlt_f16_e64
Row(31438, 22, Vector), // 2367 v_cmpx_nlt_f16_e64_dpp
Row(31460, 19, Vector), // 2368 v_cmpx_nlt_f16_sdwa
Row(31479, 14, Vector), // 2369 v_cmpx_nlt_f32
Row(31479, 18, Vector), // 2370 v_cmpx_nlt_f32_e32
Row(31497, 18, Vector), // 2371 v_cmpx_nlt_f32_e64
Row(31497, 22, Vector), // 2372 v_cmpx_nlt_f32_e64_dpp
Row(31519, 19, Vector), // 2373 v_cmpx_nlt_f32_sdwa
Row(31538, 18, Vector), // 2374 v_cmpx_nlt_f64_e32
Row(31556, 18, Vector), // 2375 v_cmpx_nlt_f64_e64
Row(31574, 12, Vector), // 2376 v_cmpx_o_f16
Row(31574, 16, Vector), // 2377 v_cmpx_o_f16_e32
Row(31590, 16, Vector), // 2378 v_cmpx_o_f16_e64
Row(31590, 20, Vector), // 2379 v_cmpx_o_f16_e64_dpp
Row(31610, 17, Vector), // 2380 v_cmpx_o_f16_sdwa
Row(31627, 12, Vector), // 2381 v_cmpx_o_f32
Row(31627, 16, Vector), // 2382 v_cmpx_o_f32_e32
Row(31643, 16, Vector), // 2383 v_cmpx_o_f32_e64
Row(31643, 20, Vector), // 2384 v_cmpx_o_f32_e64_dpp
Row(31663, 17, Vector), // 2385 v_cmpx_o_f32_sdwa
Row(31680, 16, Vector), // 2386 v_cmpx_o_f64_e32
Row(31696, 16, Vector), // 2387 v_cmpx_o_f64_e64
Row(31712, 12, Vector), // 2388 v_cmpx_t_f16
Row(31712, 16, Vector), // 2389 v_cmpx_t_f16_e32
Row(31728, 16, Vector), // 2390 v_cmpx_t_f16_e64
Row(31728, 20, Vector), // 2391 v_cmpx_t_f16_e64_dpp
Row(31748, 12, Vector), // 2392 v_cmpx_t_f32
Row(31748, 16, Vector), // 2393 v_cmpx_t_f32_e32
Row(31764, 16, Vector), // 2394 v_cmpx_t_f32_e64
Row(31764, 20, Vector), // 2395 v_cmpx_t_f32_e64_dpp
Row(31784, 16, Vector), // 2396 v_cmpx_t_f64_e32
Row(31800, 16, Vector), // 2397 v_cmpx_t_f64_e64
Row(31816, 12, Vector), // 2398 v_cmpx_t_i16
Row(31816, 16, Vector), // 2399 v_cmpx_t_i16_e32
Row(31832, 16, Vector), // 2400 v_cmpx_t_i16_e64
Row(31848, 17, Vector), // 2401 v_cmpx_t_i16_sdwa
Row(31865, 12, Vector), // 2402 v_cmpx_t_i32
Row(31865, 16, Vector), // 2403 v_cmpx_t_i32_e32
Row(31881, 16, Vector), // 2404 v_cmpx_t_i32_e64
Row(31881, 20, Vector), // 2405 v_cmpx_t_i32_e64_dpp
Row(31901, 17, Vector), // 2406 v_cmpx_t_i32_sdwa
Row(31918, 16, Vector), // 2407 v_cmpx_t_i64_e32
Row(31934, 16, Vector), // 2408 v_cmpx_t_i64_e64
Row(31950, 12, Vector), // 2409 v_cmpx_t_u16
Row(31950, 16, Vector), // 2410 v_cmpx_t_u16_e32
Row(31966, 16, Vector), // 2411 v_cmpx_t_u16_e64
Row(31982, 17, Vector), // 2412 v_cmpx_t_u16_sdwa
Row(31999, 12, Vector), // 2413 v_cmpx_t_u32
Row(31999, 16, Vector), // 2414 v_cmpx_t_u32_e32
Row(32015, 16, Vector), // 2415 v_cmpx_t_u32_e64
Row(32015, 20, Vector), // 2416 v_cmpx_t_u32_e64_dpp
Row(32035, 17, Vector), // 2417 v_cmpx_t_u32_sdwa
Row(32052, 16, Vector), // 2418 v_cmpx_t_u64_e32
Row(32068, 16, Vector), // 2419 v_cmpx_t_u64_e64
Row(32084, 14, Vector), // 2420 v_cmpx_tru_f16
Row(32084, 18, Vector), // 2421 v_cmpx_tru_f16_e32
Row(32102, 18, Vector), // 2422 v_cmpx_tru_f16_e64
Row(32120, 19, Vector), // 2423 v_cmpx_tru_f16_sdwa
Row(32139, 14, Vector), // 2424 v_cmpx_tru_f32
Row(32139, 18, Vector), // 2425 v_cmpx_tru_f32_e32
Row(32157, 18, Vector), // 2426 v_cmpx_tru_f32_e64
Row(32175, 19, Vector), // 2427 v_cmpx_tru_f32_sdwa
Row(32194, 18, Vector), // 2428 v_cmpx_tru_f64_e32
Row(32212, 18, Vector), // 2429 v_cmpx_tru_f64_e64
Row(32230, 12, Vector), // 2430 v_cmpx_u_f16
Row(32230, 16, Vector), // 2431 v_cmpx_u_f16_e32
Row(32246, 16, Vector), // 2432 v_cmpx_u_f16_e64
Row(32246, 20, Vector), // 2433 v_cmpx_u_f16_e64_dpp
Row(32266, 17, Vector), // 2434 v_cmpx_u_f16_sdwa
Row(32283, 12, Vector), // 2435 v_cmpx_u_f32
Row(32283, 16, Vector), // 2436 v_cmpx_u_f32_e32
Row(32299, 16, Vector), // 2437 v_cmpx_u_f32_e64
Row(32299, 20, Vector), // 2438 v_cmpx_u_f32_e64_dpp
Row(32319, 17, Vector), // 2439 v_cmpx_u_f32_sdwa
Row(32336, 16, Vector), // 2440 v_cmpx_u_f64_e32
Row(32352, 16, Vector), // 2441 v_cmpx_u_f64_e64
Row(32368, 13, Vector), // 2442 v_cndmask_b16
Row(32368, 21, Vector), // 2443 v_cndmask_b16_e64_dpp
Row(32389, 17, Vector), // 2444 v_cndmask_b32_dpp
Row(32406, 17, Vector), // 2445 v_cndmask_b32_e32
Row(32423, 17, Vector), // 2446 v_cndmask_b32_e64
Row(32423, 21, Vector), // 2447 v_cndmask_b32_e64_dpp
Row(32444, 18, Vector), // 2448 v_cndmask_b32_sdwa
Row(32462, 14, Vector), // 2449 v_cos_bf16_dpp
Row(32476, 14, Vector), // 2450 v_cos_bf16_e32
Row(32490, 14, Vector), // 2451 v_cos_bf16_e64
Row(32490, 18, Vector), // 2452 v_cos_bf16_e64_dpp
Row(32508, 13, Vector), // 2453 v_cos_f16_dpp
Row(32521, 13, Vector), // 2454 v_cos_f16_e32
Row(32534, 13, Vector), // 2455 v_cos_f16_e64
Row(32534, 17, Vector), // 2456 v_cos_f16_e64_dpp
Row(32551, 14, Vector), // 2457 v_cos_f16_sdwa
Row(32565, 13, Vector), // 2458 v_cos_f32_dpp
Row(32578, 13, Vector), // 2459 v_cos_f32_e32
Row(32591, 13, Vector), // 2460 v_cos_f32_e64
Row(32591, 17, Vector), // 2461 v_cos_f32_e64_dpp
Row(32608, 14, Vector), // 2462 v_cos_f32_sdwa
Row(32622, 17, Vector), // 2463 v_ctz_i32_b32_dpp
Row(32639, 17, Vector), // 2464 v_ctz_i32_b32_e32
Row(32656, 17, Vector), // 2465 v_ctz_i32_b32_e64
Row(32656, 21, Vector), // 2466 v_ctz_i32_b32_e64_dpp
Row(32677, 12, Vector), // 2467 v_cubeid_f32
Row(32677, 20, Vector), // 2468 v_cubeid_f32_e64_dpp
Row(32697, 12, Vector), // 2469 v_cubema_f32
Row(32697, 20, Vector), // 2470 v_cubema_f32_e64_dpp
Row(32717, 12, Vector), // 2471 v_cubesc_f32
Row(32717, 20, Vector), // 2472 v_cubesc_f32_e64_dpp
Row(32737, 12, Vector), // 2473 v_cubetc_f32
Row(32737, 20, Vector), // 2474 v_cubetc_f32_e64_dpp
Row(32757, 17, Vector), // 2475 v_cvt_f16_bf8_dpp
Row(32774, 17, Vector), // 2476 v_cvt_f16_bf8_e32
Row(32791, 17, Vector), // 2477 v_cvt_f16_bf8_e64
Row(32791, 21, Vector), // 2478 v_cvt_f16_bf8_e64_dpp
Row(32812, 17, Vector), // 2479 v_cvt_f16_f32_dpp
Row(32829, 17, Vector), // 2480 v_cvt_f16_f32_e32
Row(32846, 17, Vector), // 2481 v_cvt_f16_f32_e64
Row(32846, 21, Vector), // 2482 v_cvt_f16_f32_e64_dpp
Row(32867, 18, Vector), // 2483 v_cvt_f16_f32_sdwa
Row(32885, 17, Vector), // 2484 v_cvt_f16_fp8_dpp
Row(32902, 17, Vector), // 2485 v_cvt_f16_fp8_e32
Row(32919, 17, Vector), // 2486 v_cvt_f16_fp8_e64
Row(32919, 21, Vector), // 2487 v_cvt_f16_fp8_e64_dpp
Row(32940, 17, Vector), // 2488 v_cvt_f16_i16_dpp
Row(32957, 17, Vector), // 2489 v_cvt_f16_i16_e32
Row(32974, 17, Vector), // 2490 v_cvt_f16_i16_e64
Row(32974, 21, Vector), // 2491 v_cvt_f16_i16_e64_dpp
Row(32995, 18, Vector), // 2492 v_cvt_f16_i16_sdwa
Row(33013, 17, Vector), // 2493 v_cvt_f16_u16_dpp
Row(33030, 17, Vector), // 2494 v_cvt_f16_u16_e32
Row(33047, 17, Vector), // 2495 v_cvt_f16_u16_e64
Row(33047, 21, Vector), // 2496 v_cvt_f16_u16_e64_dpp
Row(33068, 18, Vector), // 2497 v_cvt_f16_u16_sdwa
Row(33086, 18, Vector), // 2498 v_cvt_f32_bf16_dpp
Row(33104, 18, Vector), // 2499 v_cvt_f32_bf16_e32
Row(33122, 18, Vector), // 2500 v_cvt_f32_bf16_e64
Row(33122, 22, Vector), // 2501 v_cvt_f32_bf16_e64_dpp
Row(33144, 19, Vector), // 2502 v_cvt_f32_bf16_sdwa
Row(33163, 17, Vector), // 2503 v_cvt_f32_bf8_dpp
Row(33180, 17, Vector), // 2504 v_cvt_f32_bf8_e32
Row(33197, 17, Vector), // 2505 v_cvt_f32_bf8_e64
Row(33197, 21, Vector), // 2506 v_cvt_f32_bf8_e64_dpp
Row(33218, 18, Vector), // 2507 v_cvt_f32_bf8_sdwa
Row(33236, 17, Vector), // 2508 v_cvt_f32_f16_dpp
Row(33253, 17, Vector), // 2509 v_cvt_f32_f16_e32
Row(33270, 17, Vector), // 2510 v_cvt_f32_f16_e64
Row(33270, 21, Vector), // 2511 v_cvt_f32_f16_e64_dpp
Row(33291, 18, Vector), // 2512 v_cvt_f32_f16_sdwa
Row(33309, 17, Vector), // 2513 v_cvt_f32_f64_dpp
Row(33326, 17, Vector), // 2514 v_cvt_f32_f64_e32
Row(33343, 17, Vector), // 2515 v_cvt_f32_f64_e64
Row(33343, 21, Vector), // 2516 v_cvt_f32_f64_e64_dpp
Row(33364, 17, Vector), // 2517 v_cvt_f32_fp8_dpp
Row(33381, 17, Vector), // 2518 v_cvt_f32_fp8_e32
Row(33398, 17, Vector), // 2519 v_cvt_f32_fp8_e64
Row(33398, 21, Vector), // 2520 v_cvt_f32_fp8_e64_dpp
Row(33419, 18, Vector), // 2521 v_cvt_f32_fp8_sdwa
Row(33437, 17, Vector), // 2522 v_cvt_f32_i32_dpp
Row(33454, 17, Vector), // 2523 v_cvt_f32_i32_e32
Row(33471, 17, Vector), // 2524 v_cvt_f32_i32_e64
Row(33471, 21, Vector), // 2525 v_cvt_f32_i32_e64_dpp
Row(33492, 18, Vector), // 2526 v_cvt_f32_i32_sdwa
Row(33510, 17, Vector), // 2527 v_cvt_f32_u32_dpp
Row(33527, 17, Vector), // 2528 v_cvt_f32_u32_e32
Row(33544, 17, Vector), // 2529 v_cvt_f32_u32_e64
Row(33544, 21, Vector), // 2530 v_cvt_f32_u32_e64_dpp
Row(33565, 18, Vector), // 2531 v_cvt_f32_u32_sdwa
Row(33583, 20, Vector), // 2532 v_cvt_f32_ubyte0_dpp
Row(33603, 20, Vector), // 2533 v_cvt_f32_ubyte0_e32
Row(33623, 20, Vector), // 2534 v_cvt_f32_ubyte0_e64
Row(33623, 24, Vector), // 2535 v_cvt_f32_ubyte0_e64_dpp
Row(33647, 21, Vector), // 2536 v_cvt_f32_ubyte0_sdwa
Row(33668, 20, Vector), // 2537 v_cvt_f32_ubyte1_dpp
Row(33688, 20, Vector), // 2538 v_cvt_f32_ubyte1_e32
Row(33708, 20, Vector), // 2539 v_cvt_f32_ubyte1_e64
Row(33708, 24, Vector), // 2540 v_cvt_f32_ubyte1_e64_dpp
Row(33732, 21, Vector), // 2541 v_cvt_f32_ubyte1_sdwa
Row(33753, 20, Vector), // 2542 v_cvt_f32_ubyte2_dpp
Row(33773, 20, Vector), // 2543 v_cvt_f32_ubyte2_e32
Row(33793, 20, Vector), // 2544 v_cvt_f32_ubyte2_e64
Row(33793, 24, Vector), // 2545 v_cvt_f32_ubyte2_e64_dpp
Row(33817, 21, Vector), // 2546 v_cvt_f32_ubyte2_sdwa
Row(33838, 20, Vector), // 2547 v_cvt_f32_ubyte3_dpp
Row(33858, 20, Vector), // 2548 v_cvt_f32_ubyte3_e32
Row(33878, 20, Vector), // 2549 v_cvt_f32_ubyte3_e64
Row(33878, 24, Vector), // 2550 v_cvt_f32_ubyte3_e64_dpp
Row(33902, 21, Vector), // 2551 v_cvt_f32_ubyte3_sdwa
Row(33923, 17, Vector), // 2552 v_cvt_f64_f32_dpp
Row(33940, 17, Vector), // 2553 v_cvt_f64_f32_e32
Row(33957, 17, Vector), // 2554 v_cvt_f64_f32_e64
Row(33957, 21, Vector), // 2555 v_cvt_f64_f32_e64_dpp
Row(33978, 17, Vector), // 2556 v_cvt_f64_i32_dpp
Row(33995, 17, Vector), // 2557 v_cvt_f64_i32_e32
Row(34012, 17, Vector), // 2558 v_cvt_f64_i32_e64
Row(34012, 21, Vector), // 2559 v_cvt_f64_i32_e64_dpp
Row(34033, 17, Vector), // 2560 v_cvt_f64_u32_dpp
Row(34050, 17, Vector), // 2561 v_cvt_f64_u32_e32
Row(34067, 17, Vector), // 2562 v_cvt_f64_u32_e64
Row(34067, 21, Vector), // 2563 v_cvt_f64_u32_e64_dpp
Row(34088, 23, Vector), // 2564 v_cvt_floor_i32_f32_dpp
Row(34111, 23, Vector), // 2565 v_cvt_floor_i32_f32_e32
Row(34134, 23, Vector), // 2566 v_cvt_floor_i32_f32_e64
Row(34134, 27, Vector), // 2567 v_cvt_floor_i32_f32_e64_dpp
Row(34161, 21, Vector), // 2568 v_cvt_flr_i32_f32_dpp
Row(34182, 21, Vector), // 2569 v_cvt_flr_i32_f32_e32
Row(34203, 21, Vector), // 2570 v_cvt_flr_i32_f32_e64
Row(34224, 22, Vector), // 2571 v_cvt_flr_i32_f32_sdwa
Row(34246, 17, Vector), // 2572 v_cvt_i16_f16_dpp
Row(34263, 17, Vector), // 2573 v_cvt_i16_f16_e32
Row(34280, 17, Vector), // 2574 v_cvt_i16_f16_e64
Row(34280, 21, Vector), // 2575 v_cvt_i16_f16_e64_dpp
Row(34301, 18, Vector), // 2576 v_cvt_i16_f16_sdwa
Row(34319, 17, Vector), // 2577 v_cvt_i32_f32_dpp
Row(34336, 17, Vector), // 2578 v_cvt_i32_f32_e32
Row(34353, 17, Vector), // 2579 v_cvt_i32_f32_e64
Row(34353, 21, Vector), // 2580 v_cvt_i32_f32_e64_dpp
Row(34374, 18, Vector), // 2581 v_cvt_i32_f32_sdwa
Row(34392, 17, Vector), // 2582 v_cvt_i32_f64_dpp
Row(34409, 17, Vector), // 2583 v_cvt_i32_f64_e32
Row(34426, 17, Vector), // 2584 v_cvt_i32_f64_e64
Row(34426, 21, Vector), // 2585 v_cvt_i32_f64_e64_dpp
Row(34447, 17, Vector), // 2586 v_cvt_i32_i16_dpp
Row(34464, 17, Vector), // 2587 v_cvt_i32_i16_e32
Row(34481, 17, Vector), // 2588 v_cvt_i32_i16_e64
Row(34481, 21, Vector), // 2589 v_cvt_i32_i16_e64_dpp
Row(34502, 25, Vector), // 2590 v_cvt_nearest_i32_f32_dpp
Row(34527, 25, Vector), // 2591 v_cvt_nearest_i32_f32_e32
Row(34552, 25, Vector), // 2592 v_cvt_nearest_i32_f32_e64
Row(34552, 29, Vector), // 2593 v_cvt_nearest_i32_f32_e64_dpp
Row(34581, 22, Vector), // 2594 v_cvt_norm_i16_f16_dpp
Row(34603, 22, Vector), // 2595 v_cvt_norm_i16_f16_e32
Row(34625, 22, Vector), // 2596 v_cvt_norm_i16_f16_e64
Row(34625, 26, Vector), // 2597 v_cvt_norm_i16_f16_e64_dpp
Row(34651, 23, Vector), // 2598 v_cvt_norm_i16_f16_sdwa
Row(34674, 22, Vector), // 2599 v_cvt_norm_u16_f16_dpp
Row(34696, 22, Vector), // 2600 v_cvt_norm_u16_f16_e32
Row(34718, 22, Vector), // 2601 v_cvt_norm_u16_f16_e64
Row(34718, 26, Vector), // 2602 v_cvt_norm_u16_f16_e64_dpp
Row(34744, 23, Vector), // 2603 v_cvt_norm_u16_f16_sdwa
Row(34767, 20, Vector), // 2604 v_cvt_off_f32_i4_dpp
Row(34787, 20, Vector), // 2605 v_cvt_off_f32_i4_e32
Row(34807, 20, Vector), // 2606 v_cvt_off_f32_i4_e64
Row(34807, 24, Vector), // 2607 v_cvt_off_f32_i4_e64_dpp
Row(34831, 21, Vector), // 2608 v_cvt_off_f32_i4_sdwa
Row(34852, 17, Vector), // 2609 v_cvt_pk_bf16_f32
Row(34852, 25, Vector), // 2610 v_cvt_pk_bf16_f32_e64_dpp
Row(34877, 16, Vector), // 2611 v_cvt_pk_bf8_f16
Row(34877, 24, Vector), // 2612 v_cvt_pk_bf8_f16_e64_dpp
Row(34901, 16, Vector), // 2613 v_cvt_pk_bf8_f32
Row(34901, 24, Vector), // 2614 v_cvt_pk_bf8_f32_e64_dpp
Row(34925, 16, Vector), // 2615 v_cvt_pk_f16_bf8
Row(34925, 20, Vector), // 2616 v_cvt_pk_f16_bf8_dpp
Row(34945, 24, Vector), // 2617 v_cvt_pk_f16_bf8_e64_dpp
Row(34969, 16, Vector), // 2618 v_cvt_pk_f16_f32
Row(34969, 24, Vector), // 2619 v_cvt_pk_f16_f32_e64_dpp
Row(34993, 16, Vector), // 2620 v_cvt_pk_f16_fp8
Row(34993, 20, Vector), // 2621 v_cvt_pk_f16_fp8_dpp
Row(35013, 24, Vector), // 2622 v_cvt_pk_f16_fp8_e64_dpp
Row(35037, 20, Vector), // 2623 v_cvt_pk_f32_bf8_dpp
Row(35057, 20, Vector), // 2624 v_cvt_pk_f32_bf8_e32
Row(35077, 20, Vector), // 2625 v_cvt_pk_f32_bf8_e64
Row(35097, 21, Vector), // 2626 v_cvt_pk_f32_bf8_sdwa
Row(35118, 20, Vector), // 2627 v_cvt_pk_f32_fp8_dpp
Row(35138, 20, Vector), // 2628 v_cvt_pk_f32_fp8_e32
Row(35158, 20, Vector), // 2629 v_cvt_pk_f32_fp8_e64
Row(35178, 21, Vector), // 2630 v_cvt_pk_f32_fp8_sdwa
Row(35199, 16, Vector), // 2631 v_cvt_pk_fp8_f16
Row(35199, 24, Vector), // 2632 v_cvt_pk_fp8_f16_e64_dpp
Row(35223, 16, Vector), // 2633 v_cvt_pk_fp8_f32
Row(35223, 24, Vector), // 2634 v_cvt_pk_fp8_f32_e64_dpp
Row(35247, 16, Vector), // 2635 v_cvt_pk_i16_f32
Row(35247, 24, Vector), // 2636 v_cvt_pk_i16_f32_e64_dpp
Row(35271, 16, Vector), // 2637 v_cvt_pk_i16_i32
Row(35271, 20, Vector), // 2638 v_cvt_pk_i16_i32_e32
Row(35291, 20, Vector), // 2639 v_cvt_pk_i16_i32_e64
Row(35291, 24, Vector), // 2640 v_cvt_pk_i16_i32_e64_dpp
Row(35315, 21, Vector), // 2641 v_cvt_pk_norm_i16_f16
Row(35315, 29, Vector), // 2642 v_cvt_pk_norm_i16_f16_e64_dpp
Row(35344, 21, Vector), // 2643 v_cvt_pk_norm_i16_f32
Row(35344, 29, Vector), // 2644 v_cvt_pk_norm_i16_f32_e64_dpp
Row(35373, 21, Vector), // 2645 v_cvt_pk_norm_u16_f16
Row(35373, 29, Vector), // 2646 v_cvt_pk_norm_u16_f16_e64_dpp
Row(35402, 21, Vector), // 2647 v_cvt_pk_norm_u16_f32
Row(35402, 29, Vector), // 2648 v_cvt_pk_norm_u16_f32_e64_dpp
Row(35431, 24, Vector), // 2649 v_cvt_pk_rtz_f16_f32_dpp
Row(35455, 24, Vector), // 2650 v_cvt_pk_rtz_f16_f32_e32
Row(35479, 24, Vector), // 2651 v_cvt_pk_rtz_f16_f32_e64
Row(35479, 28, Vector), // 2652 v_cvt_pk_rtz_f16_f32_e64_dpp
Row(35507, 16, Vector), // 2653 v_cvt_pk_u16_f32
Row(35507, 24, Vector), // 2654 v_cvt_pk_u16_f32_e64_dpp
Row(35531, 16, Vector), // 2655 v_cvt_pk_u16_u32
Row(35531, 20, Vector), // 2656 v_cvt_pk_u16_u32_e32
Row(35551, 20, Vector), // 2657 v_cvt_pk_u16_u32_e64
Row(35551, 24, Vector), // 2658 v_cvt_pk_u16_u32_e64_dpp
Row(35575, 15, Vector), // 2659 v_cvt_pk_u8_f32
Row(35575, 23, Vector), // 2660 v_cvt_pk_u8_f32_e64_dpp
Row(35598, 20, Vector), // 2661 v_cvt_pkaccum_u8_f32
Row(35598, 24, Vector), // 2662 v_cvt_pkaccum_u8_f32_e32
Row(35622, 24, Vector), // 2663 v_cvt_pkaccum_u8_f32_e64
Row(35646, 20, Vector), // 2664 v_cvt_pknorm_i16_f16
Row(35666, 20, Vector), // 2665 v_cvt_pknorm_i16_f32
Row(35666, 24, Vector), // 2666 v_cvt_pknorm_i16_f32_e32
Row(35690, 24, Vector), // 2667 v_cvt_pknorm_i16_f32_e64
Row(35714, 20, Vector), // 2668 v_cvt_pknorm_u16_f16
Row(35734, 20, Vector), // 2669 v_cvt_pknorm_u16_f32
Row(35734, 24, Vector), // 2670 v_cvt_pknorm_u16_f32_e32
Row(35758, 24, Vector), // 2671 v_cvt_pknorm_u16_f32_e64
Row(35782, 19, Vector), // 2672 v_cvt_pkrtz_f16_f32
Row(35782, 23, Vector), // 2673 v_cvt_pkrtz_f16_f32_dpp
Row(35805, 23, Vector), // 2674 v_cvt_pkrtz_f16_f32_e32
Row(35828, 23, Vector), // 2675 v_cvt_pkrtz_f16_f32_e64
Row(35851, 24, Vector), // 2676 v_cvt_pkrtz_f16_f32_sdwa
Row(35875, 21, Vector), // 2677 v_cvt_rpi_i32_f32_dpp
Row(35896, 21, Vector), // 2678 v_cvt_rpi_i32_f32_e32
Row(35917, 21, Vector), // 2679 v_cvt_rpi_i32_f32_e64
Row(35938, 22, Vector), // 2680 v_cvt_rpi_i32_f32_sdwa
Row(35960, 25, Vector), // 2681 v_cvt_scale_pk16_bf16_bf6
Row(35985, 25, Vector), // 2682 v_cvt_scale_pk16_bf16_fp6
Row(36010, 24, Vector), // 2683 v_cvt_scale_pk16_f16_bf6
Row(36034, 24, Vector), // 2684 v_cvt_scale_pk16_f16_fp6
Row(36058, 24, Vector), // 2685 v_cvt_scale_pk16_f32_bf6
Row(36082, 24, Vector), // 2686 v_cvt_scale_pk16_f32_fp6
Row(36106, 24, Vector), // 2687 v_cvt_scale_pk8_bf16_bf8
Row(36130, 24, Vector), // 2688 v_cvt_scale_pk8_bf16_fp4
Row(36154, 24, Vector), // 2689 v_cvt_scale_pk8_bf16_fp8
Row(36178, 23, Vector), // 2690 v_cvt_scale_pk8_f16_bf8
Row(36201, 23, Vector), // 2691 v_cvt_scale_pk8_f16_fp4
Row(36224, 23, Vector), // 2692 v_cvt_scale_pk8_f16_fp8
Row(36247, 23, Vector), // 2693 v_cvt_scale_pk8_f32_bf8
Row(36270, 23, Vector), // 2694 v_cvt_scale_pk8_f32_fp4
Row(36293, 23, Vector), // 2695 v_cvt_scale_pk8_f32_fp8
Row(36316, 29, Vector), // 2696 v_cvt_scalef32_2xpk16_bf6_f32
Row(36345, 29, Vector), // 2697 v_cvt_scalef32_2xpk16_fp6_f32
Row(36374, 22, Vector), // 2698 v_cvt_scalef32_f16_bf8
Row(36396, 22, Vector), // 2699 v_cvt_scalef32_f16_fp8
Row(36418, 22, Vector), // 2700 v_cvt_scalef32_f32_bf8
Row(36440, 22, Vector), // 2701 v_cvt_scalef32_f32_fp8
Row(36462, 28, Vector), // 2702 v_cvt_scalef32_pk16_bf6_bf16
Row(36490, 27, Vector), // 2703 v_cvt_scalef32_pk16_bf6_f16
Row(36517, 27, Vector), // 2704 v_cvt_scalef32_pk16_bf6_f32
Row(36544, 28, Vector), // 2705 v_cvt_scalef32_pk16_fp6_bf16
Row(36572, 27, Vector), // 2706 v_cvt_scalef32_pk16_fp6_f16
Row(36599, 27, Vector), // 2707 v_cvt_scalef32_pk16_fp6_f32
Row(36626, 28, Vector), // 2708 v_cvt_scalef32_pk32_bf16_bf6
Row(36654, 28, Vector), // 2709 v_cvt_scalef32_pk32_bf16_fp6
Row(36682, 28, Vector), // 2710 v_cvt_scalef32_pk32_bf6_bf16
Row(36710, 27, Vector), // 2711 v_cvt_scalef32_pk32_bf6_f16
Row(36737, 27, Vector), // 2712 v_cvt_scalef32_pk32_f16_bf6
Row(36764, 27, Vector), // 2713 v_cvt_scalef32_pk32_f16_fp6
Row(36791, 27, Vector), // 2714 v_cvt_scalef32_pk32_f32_bf6
Row(36818, 27, Vector), // 2715 v_cvt_scalef32_pk32_f32_fp6
Row(36845, 28, Vector), // 2716 v_cvt_scalef32_pk32_fp6_bf16
Row(36873, 27, Vector), // 2717 v_cvt_scalef32_pk32_fp6_f16
Row(36900, 27, Vector), // 2718 v_cvt_scalef32_pk8_bf8_bf16
Row(36927, 26, Vector), // 2719 v_cvt_scalef32_pk8_bf8_f16
Row(36953, 26, Vector), // 2720 v_cvt_scalef32_pk8_bf8_f32
Row(36979, 27, Vector), // 2721 v_cvt_scalef32_pk8_fp4_bf16
Row(37006, 26, Vector), // 2722 v_cvt_scalef32_pk8_fp4_f16
Row(37032, 26, Vector), // 2723 v_cvt_scalef32_pk8_fp4_f32
Row(37058, 27, Vector), // 2724 v_cvt_scalef32_pk8_fp8_bf16
Row(37085, 26, Vector), // 2725 v_cvt_scalef32_pk8_fp8_f16
Row(37111, 26, Vector), // 2726 v_cvt_scalef32_pk8_fp8_f32
Row(37137, 26, Vector), // 2727 v_cvt_scalef32_pk_bf16_bf8
Row(37163, 26, Vector), // 2728 v_cvt_scalef32_pk_bf16_fp4
Row(37189, 26, Vector), // 2729 v_cvt_scalef32_pk_bf16_fp8
Row(37215, 26, Vector), // 2730 v_cvt_scalef32_pk_bf8_bf16
Row(37241, 25, Vector), // 2731 v_cvt_scalef32_pk_bf8_f16
Row(37266, 25, Vector), // 2732 v_cvt_scalef32_pk_bf8_f32
Row(37291, 25, Vector), // 2733 v_cvt_scalef32_pk_f16_bf8
Row(37316, 25, Vector), // 2734 v_cvt_scalef32_pk_f16_fp4
Row(37341, 25, Vector), // 2735 v_cvt_scalef32_pk_f16_fp8
Row(37366, 25, Vector), // 2736 v_cvt_scalef32_pk_f32_bf8
Row(37391, 25, Vector), // 2737 v_cvt_scalef32_pk_f32_fp4
Row(37416, 25, Vector), // 2738 v_cvt_scalef32_pk_f32_fp8
Row(37441, 26, Vector), // 2739 v_cvt_scalef32_pk_fp4_bf16
Row(37467, 25, Vector), // 2740 v_cvt_scalef32_pk_fp4_f16
Row(37492, 25, Vector), // 2741 v_cvt_scalef32_pk_fp4_f32
Row(37517, 26, Vector), // 2742 v_cvt_scalef32_pk_fp8_bf16
Row(37543, 25, Vector), // 2743 v_cvt_scalef32_pk_fp8_f16
Row(37568, 25, Vector), // 2744 v_cvt_scalef32_pk_fp8_f32
Row(37593, 26, Vector), // 2745 v_cvt_scalef32_sr_bf8_bf16
Row(37619, 25, Vector), // 2746 v_cvt_scalef32_sr_bf8_f16
Row(37644, 25, Vector), // 2747 v_cvt_scalef32_sr_bf8_f32
Row(37669, 26, Vector), // 2748 v_cvt_scalef32_sr_fp8_bf16
Row(37695, 25, Vector), // 2749 v_cvt_scalef32_sr_fp8_f16
Row(37720, 25, Vector), // 2750 v_cvt_scalef32_sr_fp8_f32
Row(37745, 31, Vector), // 2751 v_cvt_scalef32_sr_pk16_bf6_bf16
Row(37776, 30, Vector), // 2752 v_cvt_scalef32_sr_pk16_bf6_f16
Row(37806, 30, Vector), // 2753 v_cvt_scalef32_sr_pk16_bf6_f32
Row(37836, 31, Vector), // 2754 v_cvt_scalef32_sr_pk16_fp6_bf16
Row(37867, 30, Vector), // 2755 v_cvt_scalef32_sr_pk16_fp6_f16
Row(37897, 30, Vector), // 2756 v_cvt_scalef32_sr_pk16_fp6_f32
Row(37927, 31, Vector), // 2757 v_cvt_scalef32_sr_pk32_bf6_bf16
Row(37958, 30, Vector), // 2758 v_cvt_scalef32_sr_pk32_bf6_f16
Row(37988, 30, Vector), // 2759 v_cvt_scalef32_sr_pk32_bf6_f32
Row(38018, 31, Vector), // 2760 v_cvt_scalef32_sr_pk32_fp6_bf16
Row(38049, 30, Vector), // 2761 v_cvt_scalef32_sr_pk32_fp6_f16
Row(38079, 30, Vector), // 2762 v_cvt_scalef32_sr_pk32_fp6_f32
Row(38109, 30, Vector), // 2763 v_cvt_scalef32_sr_pk8_bf8_bf16
Row(38139, 29, Vector), // 2764 v_cvt_scalef32_sr_pk8_bf8_f16
Row(38168, 29, Vector), // 2765 v_cvt_scalef32_sr_pk8_bf8_f32
Row(38197, 30, Vector), // 2766 v_cvt_scalef32_sr_pk8_fp4_bf16
Row(38227, 29, Vector), // 2767 v_cvt_scalef32_sr_pk8_fp4_f16
Row(38256, 29, Vector), // 2768 v_cvt_scalef32_sr_pk8_fp4_f32
Row(38285, 30, Vector), // 2769 v_cvt_scalef32_sr_pk8_fp8_bf16
Row(38315, 29, Vector), // 2770 v_cvt_scalef32_sr_pk8_fp8_f16
Row(38344, 29, Vector), // 2771 v_cvt_scalef32_sr_pk8_fp8_f32
Row(38373, 29, Vector), // 2772 v_cvt_scalef32_sr_pk_fp4_bf16
Row(38402, 28, Vector), // 2773 v_cvt_scalef32_sr_pk_fp4_f16
Row(38430, 28, Vector), // 2774 v_cvt_scalef32_sr_pk_fp4_f32
Row(38458, 17, Vector), // 2775 v_cvt_sr_bf16_f32
Row(38475, 16, Vector), // 2776 v_cvt_sr_bf8_f16
Row(38475, 24, Vector), // 2777 v_cvt_sr_bf8_f16_e64_dpp
Row(38499, 16, Vector), // 2778 v_cvt_sr_bf8_f32
Row(38499, 24, Vector), // 2779 v_cvt_sr_bf8_f32_e64_dpp
Row(38523, 16, Vector), // 2780 v_cvt_sr_f16_f32
Row(38539, 16, Vector), // 2781 v_cvt_sr_fp8_f16
Row(38539, 24, Vector), // 2782 v_cvt_sr_fp8_f16_e64_dpp
Row(38563, 16, Vector), // 2783 v_cvt_sr_fp8_f32
Row(38563, 24, Vector), // 2784 v_cvt_sr_fp8_f32_e64_dpp
Row(38587, 20, Vector), // 2785 v_cvt_sr_pk_bf16_f32
Row(38587, 28, Vector), // 2786 v_cvt_sr_pk_bf16_f32_e64_dpp
Row(38615, 19, Vector), // 2787 v_cvt_sr_pk_f16_f32
Row(38615, 27, Vector), // 2788 v_cvt_sr_pk_f16_f32_e64_dpp
Row(38642, 17, Vector), // 2789 v_cvt_u16_f16_dpp
Row(38659, 17, Vector), // 2790 v_cvt_u16_f16_e32
Row(38676, 17, Vector), // 2791 v_cvt_u16_f16_e64
Row(38676, 21, Vector), // 2792 v_cvt_u16_f16_e64_dpp
Row(38697, 18, Vector), // 2793 v_cvt_u16_f16_sdwa
Row(38715, 17, Vector), // 2794 v_cvt_u32_f32_dpp
Row(38732, 17, Vector), // 2795 v_cvt_u32_f32_e32
Row(38749, 17, Vector), // 2796 v_cvt_u32_f32_e64
Row(38749, 21, Vector), // 2797 v_cvt_u32_f32_e64_dpp
Row(38770, 18, Vector), // 2798 v_cvt_u32_f32_sdwa
Row(38788, 17, Vector), // 2799 v_cvt_u32_f64_dpp
Row(38805, 17, Vector), // 2800 v_cvt_u32_f64_e32
Row(38822, 17, Vector), // 2801 v_cvt_u32_f64_e64
Row(38822, 21, Vector), // 2802 v_cvt_u32_f64_e64_dpp
Row(38843, 17, Vector), // 2803 v_cvt_u32_u16_dpp
Row(38860, 17, Vector), // 2804 v_cvt_u32_u16_e32
Row(38877, 17, Vector), // 2805 v_cvt_u32_u16_e64
Row(38877, 21, Vector), // 2806 v_cvt_u32_u16_e64_dpp
Row(38898, 15, Vector), // 2807 v_div_fixup_f16
Row(38898, 23, Vector), // 2808 v_div_fixup_f16_e64_dpp
Row(38921, 15, Vector), // 2809 v_div_fixup_f32
Row(38936, 15, Vector), // 2810 v_div_fixup_f64
Row(38936, 23, Vector), // 2811 v_div_fixup_f64_e64_dpp
Row(38959, 22, Vector), // 2812 v_div_fixup_legacy_f16
Row(38981, 14, Vector), // 2813 v_div_fmas_f32
Row(38995, 14, Vector), // 2814 v_div_fmas_f64
Row(38995, 22, Vector), // 2815 v_div_fmas_f64_e64_dpp
Row(39017, 15, Vector), // 2816 v_div_scale_f32
Row(39032, 15, Vector), // 2817 v_div_scale_f64
Row(39032, 23, Vector), // 2818 v_div_scale_f64_e64_dpp
Row(39055, 16, Vector), // 2819 v_dot2_bf16_bf16
Row(39055, 24, Vector), // 2820 v_dot2_bf16_bf16_e64_dpp
Row(39079, 14, Vector), // 2821 v_dot2_f16_f16
Row(39079, 22, Vector), // 2822 v_dot2_f16_f16_e64_dpp
Row(39101, 15, Vector), // 2823 v_dot2_f32_bf16
Row(39101, 23, Vector), // 2824 v_dot2_f32_bf16_e64_dpp
Row(39124, 14, Vector), // 2825 v_dot2_f32_f16
Row(39124, 22, Vector), // 2826 v_dot2_f32_f16_e64_dpp
Row(39146, 14, Vector), // 2827 v_dot2_i32_i16
Row(39160, 14, Vector), // 2828 v_dot2_u32_u16
Row(39174, 17, Vector), // 2829 v_dot2acc_f32_f16
Row(39174, 21, Vector), // 2830 v_dot2acc_f32_f16_dpp
Row(39195, 20, Vector), // 2831 v_dot2c_f32_bf16_dpp
Row(39215, 20, Vector), // 2832 v_dot2c_f32_bf16_e32
Row(39235, 20, Vector), // 2833 v_dot2c_f32_bf16_e64
Row(39255, 15, Vector), // 2834 v_dot2c_f32_f16
Row(39255, 19, Vector), // 2835 v_dot2c_f32_f16_dpp
Row(39274, 19, Vector), // 2836 v_dot2c_f32_f16_e32
Row(39293, 19, Vector), // 2837 v_dot2c_f32_f16_e64
Row(39312, 19, Vector), // 2838 v_dot2c_i32_i16_dpp
Row(39331, 19, Vector), // 2839 v_dot2c_i32_i16_e32
Row(39350, 19, Vector), // 2840 v_dot2c_i32_i16_e64
Row(39369, 18, Vector), // 2841 v_dot4_f32_bf8_bf8
Row(39369, 26, Vector), // 2842 v_dot4_f32_bf8_bf8_e64_dpp
Row(39395, 18, Vector), // 2843 v_dot4_f32_bf8_fp8
Row(39395, 26, Vector), // 2844 v_dot4_f32_bf8_fp8_e64_dpp
Row(39421, 18, Vector), // 2845 v_dot4_f32_fp8_bf8
Row(39421, 26, Vector), // 2846 v_dot4_f32_fp8_bf8_e64_dpp
Row(39447, 18, Vector), // 2847 v_dot4_f32_fp8_fp8
Row(39447, 26, Vector), // 2848 v_dot4_f32_fp8_fp8_e64_dpp
Row(39473, 13, Vector), // 2849 v_dot4_i32_i8
Row(39486, 14, Vector), // 2850 v_dot4_i32_iu8
Row(39500, 13, Vector), // 2851 v_dot4_u32_u8
Row(39513, 14, Vector), // 2852 v_dot4c_i32_i8
Row(39513, 18, Vector), // 2853 v_dot4c_i32_i8_dpp
Row(39531, 18, Vector), // 2854 v_dot4c_i32_i8_e32
Row(39549, 18, Vector), // 2855 v_dot4c_i32_i8_e64
Row(39567, 13, Vector), // 2856 v_dot8_i32_i4
Row(39580, 14, Vector), // 2857 v_dot8_i32_iu4
Row(39594, 13, Vector), // 2858 v_dot8_u32_u4
Row(39607, 18, Vector), // 2859 v_dot8c_i32_i4_dpp
Row(39625, 18, Vector), // 2860 v_dot8c_i32_i4_e32
Row(39643, 18, Vector), // 2861 v_dot8c_i32_i4_e64
Row(39661, 14, Vector), // 2862 v_dual_add_f32
Row(39675, 14, Vector), // 2863 v_dual_add_f64
Row(39689, 17, Vector), // 2864 v_dual_add_nc_u32
Row(39706, 14, Vector), // 2865 v_dual_and_b32
Row(39720, 18, Vector), // 2866 v_dual_ashrrev_i32
Row(39738, 17, Vector), // 2867 v_dual_bitop2_b32
Row(39755, 18, Vector), // 2868 v_dual_cndmask_b32
Row(39773, 23, Vector), // 2869 v_dual_dot2acc_f32_bf16
Row(39796, 22, Vector), // 2870 v_dual_dot2acc_f32_f16
Row(39818, 14, Vector), // 2871 v_dual_fma_f32
Row(39832, 14, Vector), // 2872 v_dual_fma_f64
Row(39846, 16, Vector), // 2873 v_dual_fmaak_f32
Row(39862, 15, Vector), // 2874 v_dual_fmac_f32
Row(39877, 16, Vector), // 2875 v_dual_fmamk_f32
Row(39893, 18, Vector), // 2876 v_dual_lshlrev_b32
Row(39911, 18, Vector), // 2877 v_dual_lshrrev_b32
Row(39929, 14, Vector), // 2878 v_dual_max_f32
Row(39943, 14, Vector), // 2879 v_dual_max_i32
Row(39957, 18, Vector), // 2880 v_dual_max_num_f32
Row(39975, 18, Vector), // 2881 v_dual_max_num_f64
Row(39993, 14, Vector), // 2882 v_dual_min_f32
Row(40007, 14, Vector), // 2883 v_dual_min_i32
Row(40021, 18, Vector), // 2884 v_dual_min_num_f32
Row(40039, 18, Vector), // 2885 v_dual_min_num_f64
Row(40057, 14, Vector), // 2886 v_dual_mov_b32
Row(40071, 23, Vector), // 2887 v_dual_mul_dx9_zero_f32
Row(40094, 14, Vector), // 2888 v_dual_mul_f32
Row(40108, 14, Vector), // 2889 v_dual_mul_f64
Row(40122, 14, Vector), // 2890 v_dual_sub_f32
Row(40136, 17, Vector), // 2891 v_dual_sub_nc_u32
Row(40153, 17, Vector), // 2892 v_dual_subrev_f32
Row(40170, 14, Vector), // 2893 v_exp_bf16_dpp
Row(40184, 14, Vector), // 2894 v_exp_bf16_e32
Row(40198, 14, Vector), // 2895 v_exp_bf16_e64
Row(40198, 18, Vector), // 2896 v_exp_bf16_e64_dpp
Row(40216, 13, Vector), // 2897 v_exp_f16_dpp
Row(40229, 13, Vector), // 2898 v_exp_f16_e32
Row(40242, 13, Vector), // 2899 v_exp_f16_e64
Row(40242, 17, Vector), // 2900 v_exp_f16_e64_dpp
Row(40259, 14, Vector), // 2901 v_exp_f16_sdwa
Row(40273, 13, Vector), // 2902 v_exp_f32_dpp
Row(40286, 13, Vector), // 2903 v_exp_f32_e32
Row(40299, 13, Vector), // 2904 v_exp_f32_e64
Row(40299, 17, Vector), // 2905 v_exp_f32_e64_dpp
Row(40316, 14, Vector), // 2906 v_exp_f32_sdwa
Row(40330, 20, Vector), // 2907 v_exp_legacy_f32_dpp
Row(40350, 20, Vector), // 2908 v_exp_legacy_f32_e32
Row(40370, 20, Vector), // 2909 v_exp_legacy_f32_e64
Row(40390, 21, Vector), // 2910 v_exp_legacy_f32_sdwa
Row(40411, 14, Vector), // 2911 v_ffbh_i32_dpp
Row(40425, 14, Vector), // 2912 v_ffbh_i32_e32
Row(40439, 14, Vector), // 2913 v_ffbh_i32_e64
Row(40453, 15, Vector), // 2914 v_ffbh_i32_sdwa
Row(40468, 14, Vector), // 2915 v_ffbh_u32_dpp
Row(40482, 14, Vector), // 2916 v_ffbh_u32_e32
Row(40496, 14, Vector), // 2917 v_ffbh_u32_e64
Row(40510, 15, Vector), // 2918 v_ffbh_u32_sdwa
Row(40525, 14, Vector), // 2919 v_ffbl_b32_dpp
Row(40539, 14, Vector), // 2920 v_ffbl_b32_e32
Row(40553, 14, Vector), // 2921 v_ffbl_b32_e64
Row(40567, 15, Vector), // 2922 v_ffbl_b32_sdwa
Row(40582, 15, Vector), // 2923 v_floor_f16_dpp
Row(40597, 15, Vector), // 2924 v_floor_f16_e32
Row(40612, 15, Vector), // 2925 v_floor_f16_e64
Row(40612, 19, Vector), // 2926 v_floor_f16_e64_dpp
Row(40631, 16, Vector), // 2927 v_floor_f16_sdwa
Row(40647, 15, Vector), // 2928 v_floor_f32_dpp
Row(40662, 15, Vector), // 2929 v_floor_f32_e32
Row(40677, 15, Vector), // 2930 v_floor_f32_e64
Row(40677, 19, Vector), // 2931 v_floor_f32_e64_dpp
Row(40696, 16, Vector), // 2932 v_floor_f32_sdwa
Row(40712, 15, Vector), // 2933 v_floor_f64_dpp
Row(40727, 15, Vector), // 2934 v_floor_f64_e32
Row(40742, 15, Vector), // 2935 v_floor_f64_e64
Row(40742, 19, Vector), // 2936 v_floor_f64_e64_dpp
Row(40761, 18, Vector), // 2937 v_fma_dx9_zero_f32
Row(40779, 9, Vector), // 2938 v_fma_f16
Row(40779, 17, Vector), // 2939 v_fma_f16_e64_dpp
Row(40796, 9, Vector), // 2940 v_fma_f32
Row(40796, 17, Vector), // 2941 v_fma_f32_e64_dpp
Row(40813, 9, Vector), // 2942 v_fma_f64
Row(40813, 17, Vector), // 2943 v_fma_f64_e64_dpp
Row(40830, 16, Vector), // 2944 v_fma_legacy_f16
Row(40846, 16, Vector), // 2945 v_fma_legacy_f32
Row(40862, 13, Vector), // 2946 v_fma_mix_f32
Row(40862, 18, Vector), // 2947 v_fma_mix_f32_bf16
Row(40862, 26, Vector), // 2948 v_fma_mix_f32_bf16_e64_dpp
Row(40888, 21, Vector), // 2949 v_fma_mix_f32_e64_dpp
Row(40909, 16, Vector), // 2950 v_fma_mixhi_bf16
Row(40909, 24, Vector), // 2951 v_fma_mixhi_bf16_e64_dpp
Row(40933, 15, Vector), // 2952 v_fma_mixhi_f16
Row(40933, 23, Vector), // 2953 v_fma_mixhi_f16_e64_dpp
Row(40956, 16, Vector), // 2954 v_fma_mixlo_bf16
Row(40956, 24, Vector), // 2955 v_fma_mixlo_bf16_e64_dpp
Row(40980, 15, Vector), // 2956 v_fma_mixlo_f16
Row(40980, 23, Vector), // 2957 v_fma_mixlo_f16_e64_dpp
Row(41003, 11, Vector), // 2958 v_fmaak_f16
Row(41014, 11, Vector), // 2959 v_fmaak_f32
Row(41025, 11, Vector), // 2960 v_fmaak_f64
Row(41036, 23, Vector), // 2961 v_fmac_dx9_zero_f32_e32
Row(41059, 23, Vector), // 2962 v_fmac_dx9_zero_f32_e64
Row(41082, 14, Vector), // 2963 v_fmac_f16_dpp
Row(41096, 14, Vector), // 2964 v_fmac_f16_e32
Row(41110, 14, Vector), // 2965 v_fmac_f16_e64
Row(41110, 18, Vector), // 2966 v_fmac_f16_e64_dpp
Row(41128, 14, Vector), // 2967 v_fmac_f32_dpp
Row(41142, 14, Vector), // 2968 v_fmac_f32_e32
Row(41156, 14, Vector), // 2969 v_fmac_f32_e64
Row(41156, 18, Vector), // 2970 v_fmac_f32_e64_dpp
Row(41174, 15, Vector), // 2971 v_fmac_f32_sdwa
Row(41189, 14, Vector), // 2972 v_fmac_f64_dpp
Row(41203, 14, Vector), // 2973 v_fmac_f64_e32
Row(41217, 14, Vector), // 2974 v_fmac_f64_e64
Row(41217, 18, Vector), // 2975 v_fmac_f64_e64_dpp
Row(41235, 21, Vector), // 2976 v_fmac_legacy_f32_e32
Row(41256, 21, Vector), // 2977 v_fmac_legacy_f32_e64
Row(41277, 11, Vector), // 2978 v_fmamk_f16
Row(41288, 11, Vector), // 2979 v_fmamk_f32
Row(41299, 11, Vector), // 2980 v_fmamk_f64
Row(41310, 15, Vector), // 2981 v_fract_f16_dpp
Row(41325, 15, Vector), // 2982 v_fract_f16_e32
Row(41340, 15, Vector), // 2983 v_fract_f16_e64
Row(41340, 19, Vector), // 2984 v_fract_f16_e64_dpp
Row(41359, 16, Vector), // 2985 v_fract_f16_sdwa
Row(41375, 15, Vector), // 2986 v_fract_f32_dpp
Row(41390, 15, Vector), // 2987 v_fract_f32_e32
Row(41405, 15, Vector), // 2988 v_fract_f32_e64
Row(41405, 19, Vector), // 2989 v_fract_f32_e64_dpp
Row(41424, 16, Vector), // 2990 v_fract_f32_sdwa
Row(41440, 15, Vector), // 2991 v_fract_f64_dpp
Row(41455, 15, Vector), // 2992 v_fract_f64_e32
Row(41470, 15, Vector), // 2993 v_fract_f64_e64
Row(41470, 19, Vector), // 2994 v_fract_f64_e64_dpp
Row(41489, 23, Vector), // 2995 v_frexp_exp_i16_f16_dpp
Row(41512, 23, Vector), // 2996 v_frexp_exp_i16_f16_e32
Row(41535, 23, Vector), // 2997 v_frexp_exp_i16_f16_e64
Row(41535, 27, Vector), // 2998 v_frexp_exp_i16_f16_e64_dpp
Row(41562, 24, Vector), // 2999 v_frexp_exp_i16_f16_sdwa
Row(41586, 23, Vector), // 3000 v_frexp_exp_i32_f32_dpp
Row(41609, 23, Vector), // 3001 v_frexp_exp_i32_f32_e32
Row(41632, 23, Vector), // 3002 v_frexp_exp_i32_f32_e64
Row(41632, 27, Vector), // 3003 v_frexp_exp_i32_f32_e64_dpp
Row(41659, 24, Vector), // 3004 v_frexp_exp_i32_f32_sdwa
Row(41683, 23, Vector), // 3005 v_frexp_exp_i32_f64_dpp
Row(41706, 23, Vector), // 3006 v_frexp_exp_i32_f64_e32
Row(41729, 23, Vector), // 3007 v_frexp_exp_i32_f64_e64
Row(41729, 27, Vector), // 3008 v_frexp_exp_i32_f64_e64_dpp
Row(41756, 20, Vector), // 3009 v_frexp_mant_f16_dpp
Row(41776, 20, Vector), // 3010 v_frexp_mant_f16_e32
Row(41796, 20, Vector), // 3011 v_frexp_mant_f16_e64
Row(41796, 24, Vector), // 3012 v_frexp_mant_f16_e64_dpp
Row(41820, 21, Vector), // 3013 v_frexp_mant_f16_sdwa
Row(41841, 20, Vector), // 3014 v_frexp_mant_f32_dpp
Row(41861, 20, Vector), // 3015 v_frexp_mant_f32_e32
Row(41881, 20, Vector), // 3016 v_frexp_mant_f32_e64
Row(41881, 24, Vector), // 3017 v_frexp_mant_f32_e64_dpp
Row(41905, 21, Vector), // 3018 v_frexp_mant_f32_sdwa
Row(41926, 20, Vector), // 3019 v_frexp_mant_f64_dpp
Row(41946, 20, Vector), // 3020 v_frexp_mant_f64_e32
Row(41966, 20, Vector), // 3021 v_frexp_mant_f64_e64
Row(41966, 24, Vector), // 3022 v_frexp_mant_f64_e64_dpp
Row(41990, 9, Vector), // 3023 v_illegal
Row(41999, 20, Vector), // 3024 v_interp_mov_f32_e32
Row(42019, 20, Vector), // 3025 v_interp_mov_f32_e64
Row(42039, 20, Vector), // 3026 v_interp_p10_f16_f32
Row(42059, 16, Vector), // 3027 v_interp_p10_f32
Row(42075, 24, Vector), // 3028 v_interp_p10_rtz_f16_f32
Row(42099, 19, Vector), // 3029 v_interp_p1_f32_e32
Row(42118, 19, Vector), // 3030 v_interp_p1_f32_e64
Row(42137, 17, Vector), // 3031 v_interp_p1ll_f16
Row(42154, 17, Vector), // 3032 v_interp_p1lv_f16
Row(42171, 15, Vector), // 3033 v_interp_p2_f16
Row(42171, 19, Vector), // 3034 v_interp_p2_f16_f32
Row(42190, 15, Vector), // 3035 v_interp_p2_f32
Row(42190, 19, Vector), // 3036 v_interp_p2_f32_e32
Row(42209, 19, Vector), // 3037 v_interp_p2_f32_e64
Row(42228, 22, Vector), // 3038 v_interp_p2_legacy_f16
Row(42250, 23, Vector), // 3039 v_interp_p2_rtz_f16_f32
Row(42273, 15, Vector), // 3040 v_ldexp_f16_dpp
Row(42288, 15, Vector), // 3041 v_ldexp_f16_e32
Row(42303, 15, Vector), // 3042 v_ldexp_f16_e64
Row(42303, 19, Vector), // 3043 v_ldexp_f16_e64_dpp
Row(42322, 16, Vector), // 3044 v_ldexp_f16_sdwa
Row(42338, 11, Vector), // 3045 v_ldexp_f32
Row(42338, 15, Vector), // 3046 v_ldexp_f32_e32
Row(42353, 15, Vector), // 3047 v_ldexp_f32_e64
Row(42353, 19, Vector), // 3048 v_ldexp_f32_e64_dpp
Row(42372, 11, Vector), // 3049 v_ldexp_f64
Row(42372, 19, Vector), // 3050 v_ldexp_f64_e64_dpp
Row(42391, 9, Vector), // 3051 v_lerp_u8
Row(42391, 17, Vector), // 3052 v_lerp_u8_e64_dpp
Row(42408, 14, Vector), // 3053 v_log_bf16_dpp
Row(42422, 14, Vector), // 3054 v_log_bf16_e32
Row(42436, 14, Vector), // 3055 v_log_bf16_e64
Row(42436, 18, Vector), // 3056 v_log_bf16_e64_dpp
Row(42454, 19, Vector), // 3057 v_log_clamp_f32_e32
Row(42473, 19, Vector), // 3058 v_log_clamp_f32_e64
Row(42492, 13, Vector), // 3059 v_log_f16_dpp
Row(42505, 13, Vector), // 3060 v_log_f16_e32
Row(42518, 13, Vector), // 3061 v_log_f16_e64
Row(42518, 17, Vector), // 3062 v_log_f16_e64_dpp
Row(42535, 14, Vector), // 3063 v_log_f16_sdwa
Row(42549, 13, Vector), // 3064 v_log_f32_dpp
Row(42562, 13, Vector), // 3065 v_log_f32_e32
Row(42575, 13, Vector), // 3066 v_log_f32_e64
Row(42575, 17, Vector), // 3067 v_log_f32_e64_dpp
Row(42592, 14, Vector), // 3068 v_log_f32_sdwa
Row(42606, 20, Vector), // 3069 v_log_legacy_f32_dpp
Row(42626, 20, Vector), // 3070 v_log_legacy_f32_e32
Row(42646, 20, Vector), // 3071 v_log_legacy_f32_e64
Row(42666, 21, Vector), // 3072 v_log_legacy_f32_sdwa
Row(42687, 14, Vector), // 3073 v_lshl_add_u32
Row(42687, 22, Vector), // 3074 v_lshl_add_u32_e64_dpp
Row(42709, 14, Vector), // 3075 v_lshl_add_u64
Row(42709, 22, Vector), // 3076 v_lshl_add_u64_e64_dpp
Row(42731, 14, Vector), // 3077 v_lshl_b32_e32
Row(42745, 14, Vector), // 3078 v_lshl_b32_e64
Row(42759, 10, Vector), // 3079 v_lshl_b64
Row(42769, 13, Vector), // 3080 v_lshl_or_b32
Row(42769, 21, Vector), // 3081 v_lshl_or_b32_e64_dpp
Row(42790, 13, Vector), // 3082 v_lshlrev_b16
Row(42790, 17, Vector), // 3083 v_lshlrev_b16_dpp
Row(42807, 17, Vector), // 3084 v_lshlrev_b16_e32
Row(42824, 17, Vector), // 3085 v_lshlrev_b16_e64
Row(42824, 21, Vector), // 3086 v_lshlrev_b16_e64_dpp
Row(42845, 18, Vector), // 3087 v_lshlrev_b16_sdwa
Row(42863, 17, Vector), // 3088 v_lshlrev_b32_dpp
Row(42880, 17, Vector), // 3089 v_lshlrev_b32_e32
Row(42897, 17, Vector), // 3090 v_lshlrev_b32_e64
Row(42897, 21, Vector), // 3091 v_lshlrev_b32_e64_dpp
Row(42918, 18, Vector), // 3092 v_lshlrev_b32_sdwa
Row(42936, 13, Vector), // 3093 v_lshlrev_b64
Row(42936, 17, Vector), // 3094 v_lshlrev_b64_dpp
Row(42953, 17, Vector), // 3095 v_lshlrev_b64_e32
Row(42970, 17, Vector), // 3096 v_lshlrev_b64_e64
Row(42970, 21, Vector), // 3097 v_lshlrev_b64_e64_dpp
Row(42991, 14, Vector), // 3098 v_lshr_b32_e32
Row(43005, 14, Vector), // 3099 v_lshr_b32_e64
Row(43019, 10, Vector), // 3100 v_lshr_b64
Row(43029, 13, Vector), // 3101 v_lshrrev_b16
Row(43029, 17, Vector), // 3102 v_lshrrev_b16_dpp
Row(43046, 17, Vector), // 3103 v_lshrrev_b16_e32
Row(43063, 17, Vector), // 3104 v_lshrrev_b16_e64
Row(43063, 21, Vector), // 3105 v_lshrrev_b16_e64_dpp
Row(43084, 18, Vector), // 3106 v_lshrrev_b16_sdwa
Row(43102, 17, Vector), // 3107 v_lshrrev_b32_dpp
Row(43119, 17, Vector), // 3108 v_lshrrev_b32_e32
Row(43136, 17, Vector), // 3109 v_lshrrev_b32_e64
Row(43136, 21, Vector), // 3110 v_lshrrev_b32_e64_dpp
Row(43157, 18, Vector), // 3111 v_lshrrev_b32_sdwa
Row(43175, 13, Vector), // 3112 v_lshrrev_b64
Row(43175, 21, Vector), // 3113 v_lshrrev_b64_e64_dpp
Row(43196, 13, Vector), // 3114 v_mac_f16_dpp
Row(43209, 13, Vector), // 3115 v_mac_f16_e32
Row(43222, 13, Vector), // 3116 v_mac_f16_e64
Row(43235, 14, Vector), // 3117 v_mac_f16_sdwa
Row(43249, 13, Vector), // 3118 v_mac_f32_dpp
Row(43262, 13, Vector), // 3119 v_mac_f32_e32
Row(43275, 13, Vector), // 3120 v_mac_f32_e64
Row(43288, 14, Vector), // 3121 v_mac_f32_sdwa
Row(43302, 20, Vector), // 3122 v_mac_legacy_f32_e32
Row(43322, 20, Vector), // 3123 v_mac_legacy_f32_e64
Row(43342, 16, Vector), // 3124 v_mad_co_i64_i32
Row(43342, 24, Vector), // 3125 v_mad_co_i64_i32_e64_dpp
Row(43366, 16, Vector), // 3126 v_mad_co_u64_u32
Row(43366, 24, Vector), // 3127 v_mad_co_u64_u32_e64_dpp
Row(43390, 9, Vector), // 3128 v_mad_f16
Row(43399, 9, Vector), // 3129 v_mad_f32
Row(43408, 9, Vector), // 3130 v_mad_i16
Row(43408, 17, Vector), // 3131 v_mad_i16_e64_dpp
Row(43425, 13, Vector), // 3132 v_mad_i32_i16
Row(43425, 21, Vector), // 3133 v_mad_i32_i16_e64_dpp
Row(43446, 13, Vector), // 3134 v_mad_i32_i24
Row(43446, 21, Vector), // 3135 v_mad_i32_i24_e64_dpp
Row(43467, 13, Vector), // 3136 v_mad_i64_i32
Row(43480, 16, Vector), // 3137 v_mad_legacy_f16
Row(43496, 16, Vector), // 3138 v_mad_legacy_f32
Row(43512, 16, Vector), // 3139 v_mad_legacy_i16
Row(43528, 16, Vector), // 3140 v_mad_legacy_u16
Row(43544, 13, Vector), // 3141 v_mad_mix_f32
Row(43557, 15, Vector), // 3142 v_mad_mixhi_f16
Row(43572, 15, Vector), // 3143 v_mad_mixlo_f16
Row(43587, 16, Vector), // 3144 v_mad_nc_i64_i32
Row(43587, 24, Vector), // 3145 v_mad_nc_i64_i32_e64_dpp
Row(43611, 16, Vector), // 3146 v_mad_nc_u64_u32
Row(43611, 24, Vector), // 3147 v_mad_nc_u64_u32_e64_dpp
Row(43635, 9, Vector), // 3148 v_mad_u16
Row(43635, 17, Vector), // 3149 v_mad_u16_e64_dpp
Row(43652, 9, Vector), // 3150 v_mad_u32
Row(43652, 17, Vector), // 3151 v_mad_u32_e64_dpp
Row(43669, 13, Vector), // 3152 v_mad_u32_u16
Row(43669, 21, Vector), // 3153 v_mad_u32_u16_e64_dpp
Row(43690, 13, Vector), // 3154 v_mad_u32_u24
Row(43690, 21, Vector), // 3155 v_mad_u32_u24_e64_dpp
Row(43711, 13, Vector), // 3156 v_mad_u64_u32
Row(43724, 11, Vector), // 3157 v_madak_f16
Row(43735, 11, Vector), // 3158 v_madak_f32
Row(43746, 11, Vector), // 3159 v_madmk_f16
Row(43757, 11, Vector), // 3160 v_madmk_f32
Row(43768, 10, Vector), // 3161 v_max3_f16
Row(43768, 18, Vector), // 3162 v_max3_f16_e64_dpp
Row(43786, 10, Vector), // 3163 v_max3_f32
Row(43786, 18, Vector), // 3164 v_max3_f32_e64_dpp
Row(43804, 10, Vector), // 3165 v_max3_i16
Row(43804, 18, Vector), // 3166 v_max3_i16_e64_dpp
Row(43822, 10, Vector), // 3167 v_max3_i32
Row(43822, 18, Vector), // 3168 v_max3_i32_e64_dpp
Row(43840, 14, Vector), // 3169 v_max3_num_f16
Row(43840, 22, Vector), // 3170 v_max3_num_f16_e64_dpp
Row(43862, 14, Vector), // 3171 v_max3_num_f32
Row(43862, 22, Vector), // 3172 v_max3_num_f32_e64_dpp
Row(43884, 10, Vector), // 3173 v_max3_u16
Row(43884, 18, Vector), // 3174 v_max3_u16_e64_dpp
Row(43902, 10, Vector), // 3175 v_max3_u32
Row(43902, 18, Vector), // 3176 v_max3_u32_e64_dpp
Row(43920, 13, Vector), // 3177 v_max_f16_dpp
Row(43933, 13, Vector), // 3178 v_max_f16_e32
Row(43946, 13, Vector), // 3179 v_max_f16_e64
Row(43946, 17, Vector), // 3180 v_max_f16_e64_dpp
Row(43963, 14, Vector), // 3181 v_max_f16_sdwa
Row(43977, 13, Vector), // 3182 v_max_f32_dpp
Row(43990, 13, Vector), // 3183 v_max_f32_e32
Row(44003, 13, Vector), // 3184 v_max_f32_e64
Row(44003, 17, Vector), // 3185 v_max_f32_e64_dpp
Row(44020, 14, Vector), // 3186 v_max_f32_sdwa
Row(44034, 9, Vector), // 3187 v_max_f64
Row(44043, 9, Vector), // 3188 v_max_i16
Row(44043, 13, Vector), // 3189 v_max_i16_dpp
Row(44056, 13, Vector), // 3190 v_max_i16_e32
Row(44069, 13, Vector), // 3191 v_max_i16_e64
Row(44069, 17, Vector), // 3192 v_max_i16_e64_dpp
Row(44086, 14, Vector), // 3193 v_max_i16_sdwa
Row(44100, 13, Vector), // 3194 v_max_i32_dpp
Row(44113, 13, Vector), // 3195 v_max_i32_e32
Row(44126, 13, Vector), // 3196 v_max_i32_e64
Row(44126, 17, Vector), // 3197 v_max_i32_e64_dpp
Row(44143, 14, Vector), // 3198 v_max_i32_sdwa
Row(44157, 9, Vector), // 3199 v_max_i64
Row(44157, 17, Vector), // 3200 v_max_i64_e64_dpp
Row(44174, 20, Vector), // 3201 v_max_legacy_f32_e32
Row(44194, 20, Vector), // 3202 v_max_legacy_f32_e64
Row(44214, 17, Vector), // 3203 v_max_num_f16_dpp
Row(44231, 17, Vector), // 3204 v_max_num_f16_e32
Row(44248, 17, Vector), // 3205 v_max_num_f16_e64
Row(44248, 21, Vector), // 3206 v_max_num_f16_e64_dpp
Row(44269, 17, Vector), // 3207 v_max_num_f32_dpp
Row(44286, 17, Vector), // 3208 v_max_num_f32_e32
Row(44303, 17, Vector), // 3209 v_max_num_f32_e64
Row(44303, 21, Vector), // 3210 v_max_num_f32_e64_dpp
Row(44324, 17, Vector), // 3211 v_max_num_f64_dpp
Row(44341, 17, Vector), // 3212 v_max_num_f64_e32
Row(44358, 17, Vector), // 3213 v_max_num_f64_e64
Row(44358, 21, Vector), // 3214 v_max_num_f64_e64_dpp
Row(44379, 9, Vector), // 3215 v_max_u16
Row(44379, 13, Vector), // 3216 v_max_u16_dpp
Row(44392, 13, Vector), // 3217 v_max_u16_e32
Row(44405, 13, Vector), // 3218 v_max_u16_e64
Row(44405, 17, Vector), // 3219 v_max_u16_e64_dpp
Row(44422, 14, Vector), // 3220 v_max_u16_sdwa
Row(44436, 13, Vector), // 3221 v_max_u32_dpp
Row(44449, 13, Vector), // 3222 v_max_u32_e32
Row(44462, 13, Vector), // 3223 v_max_u32_e64
Row(44462, 17, Vector), // 3224 v_max_u32_e64_dpp
Row(44479, 14, Vector), // 3225 v_max_u32_sdwa
Row(44493, 9, Vector), // 3226 v_max_u64
Row(44493, 17, Vector), // 3227 v_max_u64_e64_dpp
Row(44510, 14, Vector), // 3228 v_maximum3_f16
Row(44510, 22, Vector), // 3229 v_maximum3_f16_e64_dpp
Row(44532, 14, Vector), // 3230 v_maximum3_f32
Row(44532, 22, Vector), // 3231 v_maximum3_f32_e64_dpp
Row(44554, 13, Vector), // 3232 v_maximum_f16
Row(44554, 21, Vector), // 3233 v_maximum_f16_e64_dpp
Row(44575, 13, Vector), // 3234 v_maximum_f32
Row(44575, 21, Vector), // 3235 v_maximum_f32_e64_dpp
Row(44596, 13, Vector), // 3236 v_maximum_f64
Row(44596, 21, Vector), // 3237 v_maximum_f64_e64_dpp
Row(44617, 20, Vector), // 3238 v_maximumminimum_f16
Row(44617, 28, Vector), // 3239 v_maximumminimum_f16_e64_dpp
Row(44645, 20, Vector), // 3240 v_maximumminimum_f32
Row(44645, 28, Vector), // 3241 v_maximumminimum_f32_e64_dpp
Row(44673, 12, Vector), // 3242 v_maxmin_f16
Row(44673, 20, Vector), // 3243 v_maxmin_f16_e64_dpp
Row(44693, 12, Vector), // 3244 v_maxmin_f32
Row(44693, 20, Vector), // 3245 v_maxmin_f32_e64_dpp
Row(44713, 12, Vector), // 3246 v_maxmin_i32
Row(44713, 20, Vector), // 3247 v_maxmin_i32_e64_dpp
Row(44733, 16, Vector), // 3248 v_maxmin_num_f16
Row(44733, 24, Vector), // 3249 v_maxmin_num_f16_e64_dpp
Row(44757, 16, Vector), // 3250 v_maxmin_num_f32
Row(44757, 24, Vector), // 3251 v_maxmin_num_f32_e64_dpp
Row(44781, 12, Vector), // 3252 v_maxmin_u32
Row(44781, 20, Vector), // 3253 v_maxmin_u32_e64_dpp
Row(44801, 18, Vector), // 3254 v_mbcnt_hi_u32_b32
Row(44801, 22, Vector), // 3255 v_mbcnt_hi_u32_b32_e32
Row(44823, 22, Vector), // 3256 v_mbcnt_hi_u32_b32_e64
Row(44823, 26, Vector), // 3257 v_mbcnt_hi_u32_b32_e64_dpp
Row(44849, 18, Vector), // 3258 v_mbcnt_lo_u32_b32
Row(44849, 22, Vector), // 3259 v_mbcnt_lo_u32_b32_e32
Row(44871, 22, Vector), // 3260 v_mbcnt_lo_u32_b32_e64
Row(44871, 26, Vector), // 3261 v_mbcnt_lo_u32_b32_e64_dpp
Row(44897, 10, Vector), // 3262 v_med3_f16
Row(44897, 18, Vector), // 3263 v_med3_f16_e64_dpp
Row(44915, 10, Vector), // 3264 v_med3_f32
Row(44915, 18, Vector), // 3265 v_med3_f32_e64_dpp
Row(44933, 10, Vector), // 3266 v_med3_i16
Row(44933, 18, Vector), // 3267 v_med3_i16_e64_dpp
Row(44951, 10, Vector), // 3268 v_med3_i32
Row(44951, 18, Vector), // 3269 v_med3_i32_e64_dpp
Row(44969, 14, Vector), // 3270 v_med3_num_f16
Row(44969, 22, Vector), // 3271 v_med3_num_f16_e64_dpp
Row(44991, 14, Vector), // 3272 v_med3_num_f32
Row(44991, 22, Vector), // 3273 v_med3_num_f32_e64_dpp
Row(45013, 10, Vector), // 3274 v_med3_u16
Row(45013, 18, Vector), // 3275 v_med3_u16_e64_dpp
Row(45031, 10, Vector), // 3276 v_med3_u32
Row(45031, 18, Vector), // 3277 v_med3_u32_e64_dpp
Row(45049, 27, Matrix), // 3278 v_mfma_f32_16x16x128_f8f6f4
Row(45076, 24, Matrix), // 3279 v_mfma_f32_16x16x16_bf16
Row(45100, 23, Matrix), // 3280 v_mfma_f32_16x16x16_f16
Row(45123, 26, Matrix), // 3281 v_mfma_f32_16x16x16bf16_1k
Row(45149, 22, Matrix), // 3282 v_mfma_f32_16x16x16f16
Row(45171, 25, Matrix), // 3283 v_mfma_f32_16x16x1_4b_f32
Row(45196, 21, Matrix), // 3284 v_mfma_f32_16x16x1f32
Row(45217, 22, Matrix), // 3285 v_mfma_f32_16x16x2bf16
Row(45239, 24, Matrix), // 3286 v_mfma_f32_16x16x32_bf16
Row(45263, 27, Matrix), // 3287 v_mfma_f32_16x16x32_bf8_bf8
Row(45290, 27, Matrix), // 3288 v_mfma_f32_16x16x32_bf8_fp8
Row(45317, 23, Matrix), // 3289 v_mfma_f32_16x16x32_f16
Row(45340, 27, Matrix), // 3290 v_mfma_f32_16x16x32_fp8_bf8
Row(45367, 27, Matrix), // 3291 v_mfma_f32_16x16x32_fp8_fp8
Row(45394, 26, Matrix), // 3292 v_mfma_f32_16x16x4_4b_bf16
Row(45420, 25, Matrix), // 3293 v_mfma_f32_16x16x4_4b_f16
Row(45445, 22, Matrix), // 3294 v_mfma_f32_16x16x4_f32
Row(45467, 25, Matrix), // 3295 v_mfma_f32_16x16x4bf16_1k
Row(45492, 21, Matrix), // 3296 v_mfma_f32_16x16x4f16
Row(45513, 21, Matrix), // 3297 v_mfma_f32_16x16x4f32
Row(45534, 23, Matrix), // 3298 v_mfma_f32_16x16x8_xf32
Row(45557, 22, Matrix), // 3299 v_mfma_f32_16x16x8bf16
Row(45579, 24, Matrix), // 3300 v_mfma_f32_32x32x16_bf16
Row(45603, 27, Matrix), // 3301 v_mfma_f32_32x32x16_bf8_bf8
Row(45630, 27, Matrix), // 3302 v_mfma_f32_32x32x16_bf8_fp8
Row(45657, 23, Matrix), // 3303 v_mfma_f32_32x32x16_f16
Row(45680, 27, Matrix), // 3304 v_mfma_f32_32x32x16_fp8_bf8
Row(45707, 27, Matrix), // 3305 v_mfma_f32_32x32x16_fp8_fp8
Row(45734, 25, Matrix), // 3306 v_mfma_f32_32x32x1_2b_f32
Row(45759, 21, Matrix), // 3307 v_mfma_f32_32x32x1f32
Row(45780, 22, Matrix), // 3308 v_mfma_f32_32x32x2_f32
Row(45802, 22, Matrix), // 3309 v_mfma_f32_32x32x2bf16
Row(45824, 21, Matrix), // 3310 v_mfma_f32_32x32x2f32
Row(45845, 26, Matrix), // 3311 v_mfma_f32_32x32x4_2b_bf16
Row(45871, 25, Matrix), // 3312 v_mfma_f32_32x32x4_2b_f16
Row(45896, 23, Matrix), // 3313 v_mfma_f32_32x32x4_xf32
Row(45919, 22, Matrix), // 3314 v_mfma_f32_32x32x4bf16
Row(45919, 25, Matrix), // 3315 v_mfma_f32_32x32x4bf16_1k
Row(45944, 21, Matrix), // 3316 v_mfma_f32_32x32x4f16
Row(45965, 26, Matrix), // 3317 v_mfma_f32_32x32x64_f8f6f4
Row(45991, 23, Matrix), // 3318 v_mfma_f32_32x32x8_bf16
Row(46014, 22, Matrix), // 3319 v_mfma_f32_32x32x8_f16
Row(46036, 25, Matrix), // 3320 v_mfma_f32_32x32x8bf16_1k
Row(46061, 21, Matrix), // 3321 v_mfma_f32_32x32x8f16
Row(46082, 24, Matrix), // 3322 v_mfma_f32_4x4x1_16b_f32
Row(46106, 19, Matrix), // 3323 v_mfma_f32_4x4x1f32
Row(46125, 20, Matrix), // 3324 v_mfma_f32_4x4x2bf16
Row(46145, 25, Matrix), // 3325 v_mfma_f32_4x4x4_16b_bf16
Row(46170, 24, Matrix), // 3326 v_mfma_f32_4x4x4_16b_f16
Row(46194, 23, Matrix), // 3327 v_mfma_f32_4x4x4bf16_1k
Row(46217, 19, Matrix), // 3328 v_mfma_f32_4x4x4f16
Row(46236, 22, Matrix), // 3329 v_mfma_f64_16x16x4_f64
Row(46258, 21, Matrix), // 3330 v_mfma_f64_16x16x4f64
Row(46279, 23, Matrix), // 3331 v_mfma_f64_4x4x4_4b_f64
Row(46302, 19, Matrix), // 3332 v_mfma_f64_4x4x4f64
Row(46321, 21, Matrix), // 3333 v_mfma_i32_16x16x16i8
Row(46342, 22, Matrix), // 3334 v_mfma_i32_16x16x32_i8
Row(46364, 24, Matrix), // 3335 v_mfma_i32_16x16x4_4b_i8
Row(46388, 20, Matrix), // 3336 v_mfma_i32_16x16x4i8
Row(46408, 22, Matrix), // 3337 v_mfma_i32_16x16x64_i8
Row(46430, 22, Matrix), // 3338 v_mfma_i32_32x32x16_i8
Row(46452, 22, Matrix), // 3339 v_mfma_i32_32x32x32_i8
Row(46474, 24, Matrix), // 3340 v_mfma_i32_32x32x4_2b_i8
Row(46498, 20, Matrix), // 3341 v_mfma_i32_32x32x4i8
Row(46518, 20, Matrix), // 3342 v_mfma_i32_32x32x8i8
Row(46538, 23, Matrix), // 3343 v_mfma_i32_4x4x4_16b_i8
Row(46561, 18, Matrix), // 3344 v_mfma_i32_4x4x4i8
Row(46579, 19, Vector), // 3345 v_mfma_ld_scale_b32
Row(46598, 33, Matrix), // 3346 v_mfma_scale_f32_16x16x128_f8f6f4
Row(46631, 32, Matrix), // 3347 v_mfma_scale_f32_32x32x64_f8f6f4
Row(46663, 10, Vector), // 3348 v_min3_f16
Row(46663, 18, Vector), // 3349 v_min3_f16_e64_dpp
Row(46681, 10, Vector), // 3350 v_min3_f32
Row(46681, 18, Vector), // 3351 v_min3_f32_e64_dpp
Row(46699, 10, Vector), // 3352 v_min3_i16
Row(46699, 18, Vector), // 3353 v_min3_i16_e64_dpp
Row(46717, 10, Vector), // 3354 v_min3_i32
Row(46717, 18, Vector), // 3355 v_min3_i32_e64_dpp
Row(46735, 14, Vector), // 3356 v_min3_num_f16
Row(46735, 22, Vector), // 3357 v_min3_num_f16_e64_dpp
Row(46757, 14, Vector), // 3358 v_min3_num_f32
Row(46757, 22, Vector), // 3359 v_min3_num_f32_e64_dpp
Row(46779, 10, Vector), // 3360 v_min3_u16
Row(46779, 18, Vector), // 3361 v_min3_u16_e64_dpp
Row(46797, 10, Vector), // 3362 v_min3_u32
Row(46797, 18, Vector), // 3363 v_min3_u32_e64_dpp
Row(46815, 13, Vector), // 3364 v_min_f16_dpp
Row(46828, 13, Vector), // 3365 v_min_f16_e32
Row(46841, 13, Vector), // 3366 v_min_f16_e64
Row(46841, 17, Vector), // 3367 v_min_f16_e64_dpp
Row(46858, 14, Vector), // 3368 v_min_f16_sdwa
Row(46872, 13, Vector), // 3369 v_min_f32_dpp
Row(46885, 13, Vector), // 3370 v_min_f32_e32
Row(46898, 13, Vector), // 3371 v_min_f32_e64
Row(46898, 17, Vector), // 3372 v_min_f32_e64_dpp
Row(46915, 14, Vector), // 3373 v_min_f32_sdwa
Row(46929, 9, Vector), // 3374 v_min_f64
Row(46938, 9, Vector), // 3375 v_min_i16
Row(46938, 13, Vector), // 3376 v_min_i16_dpp
Row(46951, 13, Vector), // 3377 v_min_i16_e32
Row(46964, 13, Vector), // 3378 v_min_i16_e64
Row(46964, 17, Vector), // 3379 v_min_i16_e64_dpp
Row(46981, 14, Vector), // 3380 v_min_i16_sdwa
Row(46995, 13, Vector), // 3381 v_min_i32_dpp
Row(47008, 13, Vector), // 3382 v_min_i32_e32
Row(47021, 13, Vector), // 3383 v_min_i32_e64
Row(47021, 17, Vector), // 3384 v_min_i32_e64_dpp
Row(47038, 14, Vector), // 3385 v_min_i32_sdwa
Row(47052, 9, Vector), // 3386 v_min_i64
Row(47052, 17, Vector), // 3387 v_min_i64_e64_dpp
Row(47069, 20, Vector), // 3388 v_min_legacy_f32_e32
Row(47089, 20, Vector), // 3389 v_min_legacy_f32_e64
Row(47109, 17, Vector), // 3390 v_min_num_f16_dpp
Row(47126, 17, Vector), // 3391 v_min_num_f16_e32
Row(47143, 17, Vector), // 3392 v_min_num_f16_e64
Row(47143, 21, Vector), // 3393 v_min_num_f16_e64_dpp
Row(47164, 17, Vector), // 3394 v_min_num_f32_dpp
Row(47181, 17, Vector), // 3395 v_min_num_f32_e32
Row(47198, 17, Vector), // 3396 v_min_num_f32_e64
Row(47198, 21, Vector), // 3397 v_min_num_f32_e64_dpp
Row(47219, 17, Vector), // 3398 v_min_num_f64_dpp
Row(47236, 17, Vector), // 3399 v_min_num_f64_e32
Row(47253, 17, Vector), // 3400 v_min_num_f64_e64
Row(47253, 21, Vector), // 3401 v_min_num_f64_e64_dpp
Row(47274, 9, Vector), // 3402 v_min_u16
Row(47274, 13, Vector), // 3403 v_min_u16_dpp
Row(47287, 13, Vector), // 3404 v_min_u16_e32
Row(47300, 13, Vector), // 3405 v_min_u16_e64
Row(47300, 17, Vector), // 3406 v_min_u16_e64_dpp
Row(47317, 14, Vector), // 3407 v_min_u16_sdwa
Row(47331, 13, Vector), // 3408 v_min_u32_dpp
Row(47344, 13, Vector), // 3409 v_min_u32_e32
Row(47357, 13, Vector), // 3410 v_min_u32_e64
Row(47357, 17, Vector), // 3411 v_min_u32_e64_dpp
Row(47374, 14, Vector), // 3412 v_min_u32_sdwa
Row(47388, 9, Vector), // 3413 v_min_u64
Row(47388, 17, Vector), // 3414 v_min_u64_e64_dpp
Row(47405, 14, Vector), // 3415 v_minimum3_f16
Row(47405, 22, Vector), // 3416 v_minimum3_f16_e64_dpp
Row(47427, 14, Vector), // 3417 v_minimum3_f32
Row(47427, 22, Vector), // 3418 v_minimum3_f32_e64_dpp
Row(47449, 13, Vector), // 3419 v_minimum_f16
Row(47449, 21, Vector), // 3420 v_minimum_f16_e64_dpp
Row(47470, 13, Vector), // 3421 v_minimum_f32
Row(47470, 21, Vector), // 3422 v_minimum_f32_e64_dpp
Row(47491, 13, Vector), // 3423 v_minimum_f64
Row(47491, 21, Vector), // 3424 v_minimum_f64_e64_dpp
Row(47512, 20, Vector), // 3425 v_minimummaximum_f16
Row(47512, 28, Vector), // 3426 v_minimummaximum_f16_e64_dpp
Row(47540, 20, Vector), // 3427 v_minimummaximum_f32
Row(47540, 28, Vector), // 3428 v_minimummaximum_f32_e64_dpp
Row(47568, 12, Vector), // 3429 v_minmax_f16
Row(47568, 20, Vector), // 3430 v_minmax_f16_e64_dpp
Row(47588, 12, Vector), // 3431 v_minmax_f32
Row(47588, 20, Vector), // 3432 v_minmax_f32_e64_dpp
Row(47608, 12, Vector), // 3433 v_minmax_i32
Row(47608, 20, Vector), // 3434 v_minmax_i32_e64_dpp
Row(47628, 16, Vector), // 3435 v_minmax_num_f16
Row(47628, 24, Vector), // 3436 v_minmax_num_f16_e64_dpp
Row(47652, 16, Vector), // 3437 v_minmax_num_f32
Row(47652, 24, Vector), // 3438 v_minmax_num_f32_e64_dpp
Row(47676, 12, Vector), // 3439 v_minmax_u32
Row(47676, 20, Vector), // 3440 v_minmax_u32_e64_dpp
Row(47696, 13, Vector), // 3441 v_mov_b16_dpp
Row(47709, 13, Vector), // 3442 v_mov_b16_e32
Row(47722, 13, Vector), // 3443 v_mov_b16_e64
Row(47722, 17, Vector), // 3444 v_mov_b16_e64_dpp
Row(47739, 13, Vector), // 3445 v_mov_b32_dpp
Row(47752, 13, Vector), // 3446 v_mov_b32_e32
Row(47765, 13, Vector), // 3447 v_mov_b32_e64
Row(47765, 17, Vector), // 3448 v_mov_b32_e64_dpp
Row(47782, 14, Vector), // 3449 v_mov_b32_sdwa
Row(47796, 13, Vector), // 3450 v_mov_b64_dpp
Row(47809, 13, Vector), // 3451 v_mov_b64_e32
Row(47822, 13, Vector), // 3452 v_mov_b64_e64
Row(47822, 17, Vector), // 3453 v_mov_b64_e64_dpp
Row(47839, 17, Vector), // 3454 v_movreld_b32_dpp
Row(47856, 17, Vector), // 3455 v_movreld_b32_e32
Row(47873, 17, Vector), // 3456 v_movreld_b32_e64
Row(47873, 21, Vector), // 3457 v_movreld_b32_e64_dpp
Row(47894, 18, Vector), // 3458 v_movreld_b32_sdwa
Row(47912, 17, Vector), // 3459 v_movrels_b32_dpp
Row(47929, 17, Vector), // 3460 v_movrels_b32_e32
Row(47946, 17, Vector), // 3461 v_movrels_b32_e64
Row(47946, 21, Vector), // 3462 v_movrels_b32_e64_dpp
Row(47967, 18, Vector), // 3463 v_movrels_b32_sdwa
Row(47985, 20, Vector), // 3464 v_movrelsd_2_b32_dpp
Row(48005, 20, Vector), // 3465 v_movrelsd_2_b32_e32
Row(48025, 20, Vector), // 3466 v_movrelsd_2_b32_e64
Row(48025, 24, Vector), // 3467 v_movrelsd_2_b32_e64_dpp
Row(48049, 21, Vector), // 3468 v_movrelsd_2_b32_sdwa
Row(48070, 18, Vector), // 3469 v_movrelsd_b32_dpp
Row(48088, 18, Vector), // 3470 v_movrelsd_b32_e32
Row(48106, 18, Vector), // 3471 v_movrelsd_b32_e64
Row(48106, 22, Vector), // 3472 v_movrelsd_b32_e64_dpp
Row(48128, 19, Vector), // 3473 v_movrelsd_b32_sdwa
Row(48147, 17, Vector), // 3474 v_mqsad_pk_u16_u8
Row(48164, 14, Vector), // 3475 v_mqsad_u32_u8
Row(48178, 9, Vector), // 3476 v_msad_u8
Row(48178, 17, Vector), // 3477 v_msad_u8_e64_dpp
Row(48195, 22, Vector), // 3478 v_mul_dx9_zero_f32_dpp
Row(48217, 22, Vector), // 3479 v_mul_dx9_zero_f32_e32
Row(48239, 22, Vector), // 3480 v_mul_dx9_zero_f32_e64
Row(48239, 26, Vector), // 3481 v_mul_dx9_zero_f32_e64_dpp
Row(48265, 13, Vector), // 3482 v_mul_f16_dpp
Row(48278, 13, Vector), // 3483 v_mul_f16_e32
Row(48291, 13, Vector), // 3484 v_mul_f16_e64
Row(48291, 17, Vector), // 3485 v_mul_f16_e64_dpp
Row(48308, 14, Vector), // 3486 v_mul_f16_sdwa
Row(48322, 13, Vector), // 3487 v_mul_f32_dpp
Row(48335, 13, Vector), // 3488 v_mul_f32_e32
Row(48348, 13, Vector), // 3489 v_mul_f32_e64
Row(48348, 17, Vector), // 3490 v_mul_f32_e64_dpp
Row(48365, 14, Vector), // 3491 v_mul_f32_sdwa
Row(48379, 9, Vector), // 3492 v_mul_f64
Row(48379, 13, Vector), // 3493 v_mul_f64_dpp
Row(48392, 13, Vector), // 3494 v_mul_f64_e32
Row(48405, 13, Vector), // 3495 v_mul_f64_e64
Row(48405, 17, Vector), // 3496 v_mul_f64_e64_dpp
Row(48422, 12, Vector), // 3497 v_mul_hi_i32
Row(48422, 20, Vector), // 3498 v_mul_hi_i32_e64_dpp
Row(48442, 20, Vector), // 3499 v_mul_hi_i32_i24_dpp
Row(48462, 20, Vector), // 3500 v_mul_hi_i32_i24_e32
Row(48482, 20, Vector), // 3501 v_mul_hi_i32_i24_e64
Row(48482, 24, Vector), // 3502 v_mul_hi_i32_i24_e64_dpp
Row(48506, 21, Vector), // 3503 v_mul_hi_i32_i24_sdwa
Row(48527, 12, Vector), // 3504 v_mul_hi_u32
Row(48527, 20, Vector), // 3505 v_mul_hi_u32_e64_dpp
Row(48547, 20, Vector), // 3506 v_mul_hi_u32_u24_dpp
Row(48567, 20, Vector), // 3507 v_mul_hi_u32_u24_e32
Row(48587, 20, Vector), // 3508 v_mul_hi_u32_u24_e64
Row(48587, 24, Vector), // 3509 v_mul_hi_u32_u24_e64_dpp
Row(48611, 21, Vector), // 3510 v_mul_hi_u32_u24_sdwa
Row(48632, 17, Vector), // 3511 v_mul_i32_i24_dpp
Row(48649, 17, Vector), // 3512 v_mul_i32_i24_e32
Row(48666, 17, Vector), // 3513 v_mul_i32_i24_e64
Row(48666, 21, Vector), // 3514 v_mul_i32_i24_e64_dpp
Row(48687, 18, Vector), // 3515 v_mul_i32_i24_sdwa
Row(48705, 16, Vector), // 3516 v_mul_legacy_f32
Row(48705, 20, Vector), // 3517 v_mul_legacy_f32_dpp
Row(48725, 20, Vector), // 3518 v_mul_legacy_f32_e32
Row(48745, 20, Vector), // 3519 v_mul_legacy_f32_e64
Row(48765, 21, Vector), // 3520 v_mul_legacy_f32_sdwa
Row(48786, 12, Vector), // 3521 v_mul_lo_i32
Row(48798, 12, Vector), // 3522 v_mul_lo_u16
Row(48798, 16, Vector), // 3523 v_mul_lo_u16_dpp
Row(48814, 16, Vector), // 3524 v_mul_lo_u16_e32
Row(48830, 16, Vector), // 3525 v_mul_lo_u16_e64
Row(48830, 20, Vector), // 3526 v_mul_lo_u16_e64_dpp
Row(48850, 17, Vector), // 3527 v_mul_lo_u16_sdwa
Row(48867, 12, Vector), // 3528 v_mul_lo_u32
Row(48867, 20, Vector), // 3529 v_mul_lo_u32_e64_dpp
Row(48887, 17, Vector), // 3530 v_mul_u32_u24_dpp
Row(48904, 17, Vector), // 3531 v_mul_u32_u24_e32
Row(48921, 17, Vector), // 3532 v_mul_u32_u24_e64
Row(48921, 21, Vector), // 3533 v_mul_u32_u24_e64_dpp
Row(48942, 18, Vector), // 3534 v_mul_u32_u24_sdwa
Row(48960, 13, Vector), // 3535 v_mul_u64_e32
Row(48973, 13, Vector), // 3536 v_mul_u64_e64
Row(48986, 12, Vector), // 3537 v_mullit_f32
Row(48986, 20, Vector), // 3538 v_mullit_f32_e64_dpp
Row(49006, 5, Vector), // 3539 v_nop
Row(49011, 13, Vector), // 3540 v_not_b16_dpp
Row(49024, 13, Vector), // 3541 v_not_b16_e32
Row(49037, 13, Vector), // 3542 v_not_b16_e64
Row(49037, 17, Vector), // 3543 v_not_b16_e64_dpp
Row(49054, 13, Vector), // 3544 v_not_b32_dpp
Row(49067, 13, Vector), // 3545 v_not_b32_e32
Row(49080, 13, Vector), // 3546 v_not_b32_e64
Row(49080, 17, Vector), // 3547 v_not_b32_e64_dpp
Row(49097, 14, Vector), // 3548 v_not_b32_sdwa
Row(49111, 9, Vector), // 3549 v_or3_b32
Row(49111, 17, Vector), // 3550 v_or3_b32_e64_dpp
Row(49128, 8, Vector), // 3551 v_or_b16
Row(49128, 16, Vector), // 3552 v_or_b16_e64_dpp
Row(49144, 12, Vector), // 3553 v_or_b32_dpp
Row(49156, 12, Vector), // 3554 v_or_b32_e32
Row(49168, 12, Vector), // 3555 v_or_b32_e64
Row(49168, 16, Vector), // 3556 v_or_b32_e64_dpp
Row(49184, 13, Vector), // 3557 v_or_b32_sdwa
Row(49197, 14, Vector), // 3558 v_pack_b32_f16
Row(49197, 22, Vector), // 3559 v_pack_b32_f16_e64_dpp
Row(49219, 10, Vector), // 3560 v_perm_b32
Row(49219, 18, Vector), // 3561 v_perm_b32_e64_dpp
Row(49237, 17, Vector), // 3562 v_perm_pk16_b4_u4
Row(49254, 17, Vector), // 3563 v_perm_pk16_b6_u4
Row(49271, 17, Vector), // 3564 v_perm_pk16_b8_u4
Row(49288, 16, Vector), // 3565 v_permlane16_b32
Row(49304, 25, Vector), // 3566 v_permlane16_swap_b32_e32
Row(49329, 25, Vector), // 3567 v_permlane16_swap_b32_e64
Row(49354, 20, Vector), // 3568 v_permlane16_var_b32
Row(49374, 25, Vector), // 3569 v_permlane32_swap_b32_e32
Row(49399, 25, Vector), // 3570 v_permlane32_swap_b32_e64
Row(49424, 16, Vector), // 3571 v_permlane64_b32
Row(49440, 20, Vector), // 3572 v_permlane_bcast_b32
Row(49460, 19, Vector), // 3573 v_permlane_down_b32
Row(49479, 22, Vector), // 3574 v_permlane_idx_gen_b32
Row(49501, 17, Vector), // 3575 v_permlane_up_b32
Row(49518, 18, Vector), // 3576 v_permlane_xor_b32
Row(49536, 17, Vector), // 3577 v_permlanex16_b32
Row(49553, 21, Vector), // 3578 v_permlanex16_var_b32
Row(49574, 11, Vector), // 3579 v_pipeflush
Row(49585, 13, Vector), // 3580 v_pk_add_bf16
Row(49598, 12, Vector), // 3581 v_pk_add_f16
Row(49610, 12, Vector), // 3582 v_pk_add_f32
Row(49622, 12, Vector), // 3583 v_pk_add_i16
Row(49634, 16, Vector), // 3584 v_pk_add_max_i16
Row(49650, 16, Vector), // 3585 v_pk_add_max_u16
Row(49666, 16, Vector), // 3586 v_pk_add_min_i16
Row(49682, 16, Vector), // 3587 v_pk_add_min_u16
Row(49698, 12, Vector), // 3588 v_pk_add_u16
Row(49710, 16, Vector), // 3589 v_pk_ashrrev_i16
Row(49726, 13, Vector), // 3590 v_pk_fma_bf16
Row(49739, 12, Vector), // 3591 v_pk_fma_f16
Row(49751, 12, Vector), // 3592 v_pk_fma_f32
Row(49763, 13, Vector), // 3593 v_pk_fmac_f16
Row(49763, 17, Vector), // 3594 v_pk_fmac_f16_dpp
Row(49780, 17, Vector), // 3595 v_pk_fmac_f16_e32
Row(49797, 17, Vector), // 3596 v_pk_fmac_f16_e64
Row(49814, 18, Vector), // 3597 v_pk_fmac_f16_sdwa
Row(49832, 16, Vector), // 3598 v_pk_lshlrev_b16
Row(49848, 16, Vector), // 3599 v_pk_lshrrev_b16
Row(49864, 12, Vector), // 3600 v_pk_mad_i16
Row(49876, 12, Vector), // 3601 v_pk_mad_u16
Row(49888, 13, Vector), // 3602 v_pk_max3_i16
Row(49901, 17, Vector), // 3603 v_pk_max3_num_f16
Row(49918, 13, Vector), // 3604 v_pk_max3_u16
Row(49931, 12, Vector), // 3605 v_pk_max_f16
Row(49943, 12, Vector), // 3606 v_pk_max_i16
Row(49955, 17, Vector), // 3607 v_pk_max_num_bf16
Row(49972, 16, Vector), // 3608 v_pk_max_num_f16
Row(49988, 12, Vector), // 3609 v_pk_max_u16
Row(50000, 17, Vector), // 3610 v_pk_maximum3_f16
Row(50017, 16, Vector), // 3611 v_pk_maximum_f16
Row(50033, 13, Vector), // 3612 v_pk_min3_i16
Row(50046, 17, Vector), // 3613 v_pk_min3_num_f16
Row(50063, 13, Vector), // 3614 v_pk_min3_u16
Row(50076, 12, Vector), // 3615 v_pk_min_f16
Row(50088, 12, Vector), // 3616 v_pk_min_i16
Row(50100, 17, Vector), // 3617 v_pk_min_num_bf16
Row(50117, 16, Vector), // 3618 v_pk_min_num_f16
Row(50133, 12, Vector), // 3619 v_pk_min_u16
Row(50145, 17, Vector), // 3620 v_pk_minimum3_f16
Row(50162, 16, Vector), // 3621 v_pk_minimum_f16
Row(50178, 12, Vector), // 3622 v_pk_mov_b32
Row(50190, 13, Vector), // 3623 v_pk_mul_bf16
Row(50203, 12, Vector), // 3624 v_pk_mul_f16
Row(50215, 12, Vector), // 3625 v_pk_mul_f32
Row(50227, 15, Vector), // 3626 v_pk_mul_lo_u16
Row(50242, 12, Vector), // 3627 v_pk_sub_i16
Row(50254, 12, Vector), // 3628 v_pk_sub_u16
Row(50266, 14, Vector), // 3629 v_prng_b32_dpp
Row(50280, 14, Vector), // 3630 v_prng_b32_e32
Row(50294, 14, Vector), // 3631 v_prng_b32_e64
Row(50294, 18, Vector), // 3632 v_prng_b32_e64_dpp
Row(50312, 15, Vector), // 3633 v_prng_b32_sdwa
Row(50327, 16, Vector), // 3634 v_qsad_pk_u16_u8
Row(50343, 14, Vector), // 3635 v_rcp_bf16_dpp
Row(50357, 14, Vector), // 3636 v_rcp_bf16_e32
Row(50371, 14, Vector), // 3637 v_rcp_bf16_e64
Row(50371, 18, Vector), // 3638 v_rcp_bf16_e64_dpp
Row(50389, 19, Vector), // 3639 v_rcp_clamp_f32_e32
Row(50408, 19, Vector), // 3640 v_rcp_clamp_f32_e64
Row(50427, 19, Vector), // 3641 v_rcp_clamp_f64_e32
Row(50446, 19, Vector), // 3642 v_rcp_clamp_f64_e64
Row(50465, 13, Vector), // 3643 v_rcp_f16_dpp
Row(50478, 13, Vector), // 3644 v_rcp_f16_e32
Row(50491, 13, Vector), // 3645 v_rcp_f16_e64
Row(50491, 17, Vector), // 3646 v_rcp_f16_e64_dpp
Row(50508, 14, Vector), // 3647 v_rcp_f16_sdwa
Row(50522, 13, Vector), // 3648 v_rcp_f32_dpp
Row(50535, 13, Vector), // 3649 v_rcp_f32_e32
Row(50548, 13, Vector), // 3650 v_rcp_f32_e64
Row(50548, 17, Vector), // 3651 v_rcp_f32_e64_dpp
Row(50565, 14, Vector), // 3652 v_rcp_f32_sdwa
Row(50579, 13, Vector), // 3653 v_rcp_f64_dpp
Row(50592, 13, Vector), // 3654 v_rcp_f64_e32
Row(50605, 13, Vector), // 3655 v_rcp_f64_e64
Row(50618, 19, Vector), // 3656 v_rcp_iflag_f32_dpp
Row(50637, 19, Vector), // 3657 v_rcp_iflag_f32_e32
Row(50656, 19, Vector), // 3658 v_rcp_iflag_f32_e64
Row(50656, 23, Vector), // 3659 v_rcp_iflag_f32_e64_dpp
Row(50679, 20, Vector), // 3660 v_rcp_iflag_f32_sdwa
Row(50699, 20, Vector), // 3661 v_rcp_legacy_f32_e32
Row(50719, 20, Vector), // 3662 v_rcp_legacy_f32_e64
Row(50739, 19, Vector), // 3663 v_readfirstlane_b32
Row(50758, 14, Vector), // 3664 v_readlane_b32
Row(50772, 15, Vector), // 3665 v_rndne_f16_dpp
Row(50787, 15, Vector), // 3666 v_rndne_f16_e32
Row(50802, 15, Vector), // 3667 v_rndne_f16_e64
Row(50802, 19, Vector), // 3668 v_rndne_f16_e64_dpp
Row(50821, 16, Vector), // 3669 v_rndne_f16_sdwa
Row(50837, 15, Vector), // 3670 v_rndne_f32_dpp
Row(50852, 15, Vector), // 3671 v_rndne_f32_e32
Row(50867, 15, Vector), // 3672 v_rndne_f32_e64
Row(50867, 19, Vector), // 3673 v_rndne_f32_e64_dpp
Row(50886, 16, Vector), // 3674 v_rndne_f32_sdwa
Row(50902, 15, Vector), // 3675 v_rndne_f64_dpp
Row(50917, 15, Vector), // 3676 v_rndne_f64_e32
Row(50932, 15, Vector), // 3677 v_rndne_f64_e64
Row(50932, 19, Vector), // 3678 v_rndne_f64_e64_dpp
Row(50951, 14, Vector), // 3679 v_rsq_bf16_dpp
Row(50965, 14, Vector), // 3680 v_rsq_bf16_e32
Row(50979, 14, Vector), // 3681 v_rsq_bf16_e64
Row(50979, 18, Vector), // 3682 v_rsq_bf16_e64_dpp
Row(50997, 19, Vector), // 3683 v_rsq_clamp_f32_e32
Row(51016, 19, Vector), // 3684 v_rsq_clamp_f32_e64
Row(51035, 19, Vector), // 3685 v_rsq_clamp_f64_e32
Row(51054, 19, Vector), // 3686 v_rsq_clamp_f64_e64
Row(51073, 13, Vector), // 3687 v_rsq_f16_dpp
Row(51086, 13, Vector), // 3688 v_rsq_f16_e32
Row(51099, 13, Vector), // 3689 v_rsq_f16_e64
Row(51099, 17, Vector), // 3690 v_rsq_f16_e64_dpp
Row(51116, 14, Vector), // 3691 v_rsq_f16_sdwa
Row(51130, 13, Vector), // 3692 v_rsq_f32_dpp
Row(51143, 13, Vector), // 3693 v_rsq_f32_e32
Row(51156, 13, Vector), // 3694 v_rsq_f32_e64
Row(51156, 17, Vector), // 3695 v_rsq_f32_e64_dpp
Row(51173, 14, Vector), // 3696 v_rsq_f32_sdwa
Row(51187, 13, Vector), // 3697 v_rsq_f64_dpp
Row(51200, 13, Vector), // 3698 v_rsq_f64_e32
Row(51213, 13, Vector), // 3699 v_rsq_f64_e64
Row(51226, 20, Vector), // 3700 v_rsq_legacy_f32_e32
Row(51246, 20, Vector), // 3701 v_rsq_legacy_f32_e64
Row(51266, 11, Vector), // 3702 v_s_exp_f16
Row(51277, 11, Vector), // 3703 v_s_exp_f32
Row(51288, 11, Vector), // 3704 v_s_log_f16
Row(51299, 11, Vector), // 3705 v_s_log_f32
Row(51310, 11, Vector), // 3706 v_s_rcp_f16
Row(51321, 11, Vector), // 3707 v_s_rcp_f32
Row(51332, 11, Vector), // 3708 v_s_rsq_f16
Row(51343, 11, Vector), // 3709 v_s_rsq_f32
Row(51354, 12, Vector), // 3710 v_s_sqrt_f16
Row(51366, 12, Vector), // 3711 v_s_sqrt_f32
Row(51378, 11, Vector), // 3712 v_sad_hi_u8
Row(51378, 19, Vector), // 3713 v_sad_hi_u8_e64_dpp
Row(51397, 9, Vector), // 3714 v_sad_u16
Row(51397, 17, Vector), // 3715 v_sad_u16_e64_dpp
Row(51414, 9, Vector), // 3716 v_sad_u32
Row(51414, 17, Vector), // 3717 v_sad_u32_e64_dpp
Row(51431, 8, Vector), // 3718 v_sad_u8
Row(51431, 16, Vector), // 3719 v_sad_u8_e64_dpp
Row(51447, 19, Vector), // 3720 v_sat_pk4_i4_i8_dpp
Row(51466, 19, Vector), // 3721 v_sat_pk4_i4_i8_e32
Row(51485, 19, Vector), // 3722 v_sat_pk4_i4_i8_e64
Row(51485, 23, Vector), // 3723 v_sat_pk4_i4_i8_e64_dpp
Row(51508, 19, Vector), // 3724 v_sat_pk4_u4_u8_dpp
Row(51527, 19, Vector), // 3725 v_sat_pk4_u4_u8_e32
Row(51546, 19, Vector), // 3726 v_sat_pk4_u4_u8_e64
Row(51546, 23, Vector), // 3727 v_sat_pk4_u4_u8_e64_dpp
Row(51569, 19, Vector), // 3728 v_sat_pk_u8_i16_dpp
Row(51588, 19, Vector), // 3729 v_sat_pk_u8_i16_e32
Row(51607, 19, Vector), // 3730 v_sat_pk_u8_i16_e64
Row(51607, 23, Vector), // 3731 v_sat_pk_u8_i16_e64_dpp
Row(51630, 20, Vector), // 3732 v_sat_pk_u8_i16_sdwa
Row(51650, 30, Vector), // 3733 v_screen_partition_4se_b32_dpp
Row(51680, 30, Vector), // 3734 v_screen_partition_4se_b32_e32
Row(51710, 30, Vector), // 3735 v_screen_partition_4se_b32_e64
Row(51740, 31, Vector), // 3736 v_screen_partition_4se_b32_sdwa
Row(51771, 14, Vector), // 3737 v_sin_bf16_dpp
Row(51785, 14, Vector), // 3738 v_sin_bf16_e32
Row(51799, 14, Vector), // 3739 v_sin_bf16_e64
Row(51799, 18, Vector), // 3740 v_sin_bf16_e64_dpp
Row(51817, 13, Vector), // 3741 v_sin_f16_dpp
Row(51830, 13, Vector), // 3742 v_sin_f16_e32
Row(51843, 13, Vector), // 3743 v_sin_f16_e64
Row(51843, 17, Vector), // 3744 v_sin_f16_e64_dpp
Row(51860, 14, Vector), // 3745 v_sin_f16_sdwa
Row(51874, 13, Vector), // 3746 v_sin_f32_dpp
Row(51887, 13, Vector), // 3747 v_sin_f32_e32
Row(51900, 13, Vector), // 3748 v_sin_f32_e64
Row(51900, 17, Vector), // 3749 v_sin_f32_e64_dpp
Row(51917, 14, Vector), // 3750 v_sin_f32_sdwa
Row(51931, 30, Matrix), // 3751 v_smfmac_f32_16x16x128_bf8_bf8
Row(51961, 30, Matrix), // 3752 v_smfmac_f32_16x16x128_bf8_fp8
Row(51991, 30, Matrix), // 3753 v_smfmac_f32_16x16x128_fp8_bf8
Row(52021, 30, Matrix), // 3754 v_smfmac_f32_16x16x128_fp8_fp8
Row(52051, 26, Matrix), // 3755 v_smfmac_f32_16x16x32_bf16
Row(52077, 25, Matrix), // 3756 v_smfmac_f32_16x16x32_f16
Row(52102, 26, Matrix), // 3757 v_smfmac_f32_16x16x64_bf16
Row(52128, 29, Matrix), // 3758 v_smfmac_f32_16x16x64_bf8_bf8
Row(52157, 29, Matrix), // 3759 v_smfmac_f32_16x16x64_bf8_fp8
Row(52186, 25, Matrix), // 3760 v_smfmac_f32_16x16x64_f16
Row(52211, 29, Matrix), // 3761 v_smfmac_f32_16x16x64_fp8_bf8
Row(52240, 29, Matrix), // 3762 v_smfmac_f32_16x16x64_fp8_fp8
Row(52269, 26, Matrix), // 3763 v_smfmac_f32_32x32x16_bf16
Row(52295, 25, Matrix), // 3764 v_smfmac_f32_32x32x16_f16
Row(52320, 26, Matrix), // 3765 v_smfmac_f32_32x32x32_bf16
Row(52346, 29, Matrix), // 3766 v_smfmac_f32_32x32x32_bf8_bf8
Row(52375, 29, Matrix), // 3767 v_smfmac_f32_32x32x32_bf8_fp8
Row(52404, 25, Matrix), // 3768 v_smfmac_f32_32x32x32_f16
Row(52429, 29, Matrix), // 3769 v_smfmac_f32_32x32x32_fp8_bf8
Row(52458, 29, Matrix), // 3770 v_smfmac_f32_32x32x32_fp8_fp8
Row(52487, 29, Matrix), // 3771 v_smfmac_f32_32x32x64_bf8_bf8
Row(52516, 29, Matrix), // 3772 v_smfmac_f32_32x32x64_bf8_fp8
Row(52545, 29, Matrix), // 3773 v_smfmac_f32_32x32x64_fp8_bf8
Row(52574, 29, Matrix), // 3774 v_smfmac_f32_32x32x64_fp8_fp8
Row(52603, 25, Matrix), // 3775 v_smfmac_i32_16x16x128_i8
Row(52628, 24, Matrix), // 3776 v_smfmac_i32_16x16x64_i8
Row(52652, 24, Matrix), // 3777 v_smfmac_i32_32x32x32_i8
Row(52676, 24, Matrix), // 3778 v_smfmac_i32_32x32x64_i8
Row(52700, 15, Vector), // 3779 v_sqrt_bf16_dpp
Row(52715, 15, Vector), // 3780 v_sqrt_bf16_e32
Row(52730, 15, Vector), // 3781 v_sqrt_bf16_e64
Row(52730, 19, Vector), // 3782 v_sqrt_bf16_e64_dpp
Row(52749, 14, Vector), // 3783 v_sqrt_f16_dpp
Row(52763, 14, Vector), // 3784 v_sqrt_f16_e32
Row(52777, 14, Vector), // 3785 v_sqrt_f16_e64
Row(52777, 18, Vector), // 3786 v_sqrt_f16_e64_dpp
Row(52795, 15, Vector), // 3787 v_sqrt_f16_sdwa
Row(52810, 14, Vector), // 3788 v_sqrt_f32_dpp
Row(52824, 14, Vector), // 3789 v_sqrt_f32_e32
Row(52838, 14, Vector), // 3790 v_sqrt_f32_e64
Row(52838, 18, Vector), // 3791 v_sqrt_f32_e64_dpp
Row(52856, 15, Vector), // 3792 v_sqrt_f32_sdwa
Row(52871, 14, Vector), // 3793 v_sqrt_f64_dpp
Row(52885, 14, Vector), // 3794 v_sqrt_f64_e32
Row(52899, 14, Vector), // 3795 v_sqrt_f64_e64
Row(52913, 19, Vector), // 3796 v_sub_co_ci_u32_dpp
Row(52932, 19, Vector), // 3797 v_sub_co_ci_u32_e32
Row(52951, 19, Vector), // 3798 v_sub_co_ci_u32_e64
Row(52951, 23, Vector), // 3799 v_sub_co_ci_u32_e64_dpp
Row(52974, 20, Vector), // 3800 v_sub_co_ci_u32_sdwa
Row(52994, 12, Vector), // 3801 v_sub_co_u32
Row(52994, 16, Vector), // 3802 v_sub_co_u32_dpp
Row(53010, 16, Vector), // 3803 v_sub_co_u32_e32
Row(53026, 16, Vector), // 3804 v_sub_co_u32_e64
Row(53026, 20, Vector), // 3805 v_sub_co_u32_e64_dpp
Row(53046, 17, Vector), // 3806 v_sub_co_u32_sdwa
Row(53063, 13, Vector), // 3807 v_sub_f16_dpp
Row(53076, 13, Vector), // 3808 v_sub_f16_e32
Row(53089, 13, Vector), // 3809 v_sub_f16_e64
Row(53089, 17, Vector), // 3810 v_sub_f16_e64_dpp
Row(53106, 14, Vector), // 3811 v_sub_f16_sdwa
Row(53120, 13, Vector), // 3812 v_sub_f32_dpp
Row(53133, 13, Vector), // 3813 v_sub_f32_e32
Row(53146, 13, Vector), // 3814 v_sub_f32_e64
Row(53146, 17, Vector), // 3815 v_sub_f32_e64_dpp
Row(53163, 14, Vector), // 3816 v_sub_f32_sdwa
Row(53177, 9, Vector), // 3817 v_sub_i16
Row(53186, 9, Vector), // 3818 v_sub_i32
Row(53186, 13, Vector), // 3819 v_sub_i32_e32
Row(53199, 13, Vector), // 3820 v_sub_i32_e64
Row(53212, 12, Vector), // 3821 v_sub_nc_i16
Row(53212, 20, Vector), // 3822 v_sub_nc_i16_e64_dpp
Row(53232, 12, Vector), // 3823 v_sub_nc_i32
Row(53232, 20, Vector), // 3824 v_sub_nc_i32_e64_dpp
Row(53252, 12, Vector), // 3825 v_sub_nc_u16
Row(53252, 20, Vector), // 3826 v_sub_nc_u16_e64_dpp
Row(53272, 16, Vector), // 3827 v_sub_nc_u32_dpp
Row(53288, 16, Vector), // 3828 v_sub_nc_u32_e32
Row(53304, 16, Vector), // 3829 v_sub_nc_u32_e64
Row(53304, 20, Vector), // 3830 v_sub_nc_u32_e64_dpp
Row(53324, 17, Vector), // 3831 v_sub_nc_u32_sdwa
Row(53341, 16, Vector), // 3832 v_sub_nc_u64_dpp
Row(53357, 16, Vector), // 3833 v_sub_nc_u64_e32
Row(53373, 16, Vector), // 3834 v_sub_nc_u64_e64
Row(53373, 20, Vector), // 3835 v_sub_nc_u64_e64_dpp
Row(53393, 13, Vector), // 3836 v_sub_u16_dpp
Row(53406, 13, Vector), // 3837 v_sub_u16_e32
Row(53419, 13, Vector), // 3838 v_sub_u16_e64
Row(53432, 14, Vector), // 3839 v_sub_u16_sdwa
Row(53446, 13, Vector), // 3840 v_sub_u32_dpp
Row(53459, 13, Vector), // 3841 v_sub_u32_e32
Row(53472, 13, Vector), // 3842 v_sub_u32_e64
Row(53485, 14, Vector), // 3843 v_sub_u32_sdwa
Row(53499, 17, Vector), // 3844 v_subb_co_u32_dpp
Row(53516, 17, Vector), // 3845 v_subb_co_u32_e32
Row(53533, 17, Vector), // 3846 v_subb_co_u32_e64
Row(53550, 18, Vector), // 3847 v_subb_co_u32_sdwa
Row(53568, 14, Vector), // 3848 v_subb_u32_dpp
Row(53582, 14, Vector), // 3849 v_subb_u32_e32
Row(53596, 14, Vector), // 3850 v_subb_u32_e64
Row(53610, 15, Vector), // 3851 v_subb_u32_sdwa
Row(53625, 20, Vector), // 3852 v_subbrev_co_u32_dpp
Row(53645, 20, Vector), // 3853 v_subbrev_co_u32_e32
Row(53665, 20, Vector), // 3854 v_subbrev_co_u32_e64
Row(53685, 21, Vector), // 3855 v_subbrev_co_u32_sdwa
Row(53706, 17, Vector), // 3856 v_subbrev_u32_dpp
Row(53723, 17, Vector), // 3857 v_subbrev_u32_e32
Row(53740, 17, Vector), // 3858 v_subbrev_u32_e64
Row(53757, 18, Vector), // 3859 v_subbrev_u32_sdwa
Row(53775, 22, Vector), // 3860 v_subrev_co_ci_u32_dpp
Row(53797, 22, Vector), // 3861 v_subrev_co_ci_u32_e32
Row(53819, 22, Vector), // 3862 v_subrev_co_ci_u32_e64
Row(53819, 26, Vector), // 3863 v_subrev_co_ci_u32_e64_dpp
Row(53845, 23, Vector), // 3864 v_subrev_co_ci_u32_sdwa
Row(53868, 15, Vector), // 3865 v_subrev_co_u32
Row(53868, 19, Vector), // 3866 v_subrev_co_u32_dpp
Row(53887, 19, Vector), // 3867 v_subrev_co_u32_e32
Row(53906, 19, Vector), // 3868 v_subrev_co_u32_e64
Row(53906, 23, Vector), // 3869 v_subrev_co_u32_e64_dpp
Row(53929, 20, Vector), // 3870 v_subrev_co_u32_sdwa
Row(53949, 16, Vector), // 3871 v_subrev_f16_dpp
Row(53965, 16, Vector), // 3872 v_subrev_f16_e32
Row(53981, 16, Vector), // 3873 v_subrev_f16_e64
Row(53981, 20, Vector), // 3874 v_subrev_f16_e64_dpp
Row(54001, 17, Vector), // 3875 v_subrev_f16_sdwa
Row(54018, 16, Vector), // 3876 v_subrev_f32_dpp
Row(54034, 16, Vector), // 3877 v_subrev_f32_e32
Row(54050, 16, Vector), // 3878 v_subrev_f32_e64
Row(54050, 20, Vector), // 3879 v_subrev_f32_e64_dpp
Row(54070, 17, Vector), // 3880 v_subrev_f32_sdwa
Row(54087, 16, Vector), // 3881 v_subrev_i32_e32
Row(54103, 16, Vector), // 3882 v_subrev_i32_e64
Row(54119, 19, Vector), // 3883 v_subrev_nc_u32_dpp
Row(54138, 19, Vector), // 3884 v_subrev_nc_u32_e32
Row(54157, 19, Vector), // 3885 v_subrev_nc_u32_e64
Row(54157, 23, Vector), // 3886 v_subrev_nc_u32_e64_dpp
Row(54180, 20, Vector), // 3887 v_subrev_nc_u32_sdwa
Row(54200, 16, Vector), // 3888 v_subrev_u16_dpp
Row(54216, 16, Vector), // 3889 v_subrev_u16_e32
Row(54232, 16, Vector), // 3890 v_subrev_u16_e64
Row(54248, 17, Vector), // 3891 v_subrev_u16_sdwa
Row(54265, 16, Vector), // 3892 v_subrev_u32_dpp
Row(54281, 16, Vector), // 3893 v_subrev_u32_e32
Row(54297, 16, Vector), // 3894 v_subrev_u32_e64
Row(54313, 17, Vector), // 3895 v_subrev_u32_sdwa
Row(54330, 10, Vector), // 3896 v_swap_b16
Row(54340, 10, Vector), // 3897 v_swap_b32
Row(54350, 13, Vector), // 3898 v_swaprel_b32
Row(54363, 27, Matrix), // 3899 v_swmmac_bf16_16x16x32_bf16
Row(54390, 27, Matrix), // 3900 v_swmmac_bf16_16x16x64_bf16
Row(54417, 30, Matrix), // 3901 v_swmmac_bf16f32_16x16x64_bf16
Row(54447, 30, Matrix), // 3902 v_swmmac_f16_16x16x128_bf8_bf8
Row(54477, 30, Matrix), // 3903 v_swmmac_f16_16x16x128_bf8_fp8
Row(54507, 30, Matrix), // 3904 v_swmmac_f16_16x16x128_fp8_bf8
Row(54537, 30, Matrix), // 3905 v_swmmac_f16_16x16x128_fp8_fp8
Row(54567, 25, Matrix), // 3906 v_swmmac_f16_16x16x32_f16
Row(54592, 25, Matrix), // 3907 v_swmmac_f16_16x16x64_f16
Row(54617, 30, Matrix), // 3908 v_swmmac_f32_16x16x128_bf8_bf8
Row(54647, 30, Matrix), // 3909 v_swmmac_f32_16x16x128_bf8_fp8
Row(54677, 30, Matrix), // 3910 v_swmmac_f32_16x16x128_fp8_bf8
Row(54707, 30, Matrix), // 3911 v_swmmac_f32_16x16x128_fp8_fp8
Row(54737, 26, Matrix), // 3912 v_swmmac_f32_16x16x32_bf16
Row(54763, 29, Matrix), // 3913 v_swmmac_f32_16x16x32_bf8_bf8
Row(54792, 29, Matrix), // 3914 v_swmmac_f32_16x16x32_bf8_fp8
Row(54821, 25, Matrix), // 3915 v_swmmac_f32_16x16x32_f16
Row(54846, 29, Matrix), // 3916 v_swmmac_f32_16x16x32_fp8_bf8
Row(54875, 29, Matrix), // 3917 v_swmmac_f32_16x16x32_fp8_fp8
Row(54904, 26, Matrix), // 3918 v_swmmac_f32_16x16x64_bf16
Row(54930, 25, Matrix), // 3919 v_swmmac_f32_16x16x64_f16
Row(54955, 26, Matrix), // 3920 v_swmmac_i32_16x16x128_iu8
Row(54981, 25, Matrix), // 3921 v_swmmac_i32_16x16x32_iu4
Row(55006, 25, Matrix), // 3922 v_swmmac_i32_16x16x32_iu8
Row(55031, 25, Matrix), // 3923 v_swmmac_i32_16x16x64_iu4
Row(55056, 15, Vector), // 3924 v_tanh_bf16_dpp
Row(55071, 15, Vector), // 3925 v_tanh_bf16_e32
Row(55086, 15, Vector), // 3926 v_tanh_bf16_e64
Row(55086, 19, Vector), // 3927 v_tanh_bf16_e64_dpp
Row(55105, 14, Vector), // 3928 v_tanh_f16_dpp
Row(55119, 14, Vector), // 3929 v_tanh_f16_e32
Row(55133, 14, Vector), // 3930 v_tanh_f16_e64
Row(55133, 18, Vector), // 3931 v_tanh_f16_e64_dpp
Row(55151, 14, Vector), // 3932 v_tanh_f32_dpp
Row(55165, 14, Vector), // 3933 v_tanh_f32_e32
Row(55179, 14, Vector), // 3934 v_tanh_f32_e64
Row(55179, 18, Vector), // 3935 v_tanh_f32_e64_dpp
Row(55197, 16, Vector), // 3936 v_trig_preop_f64
Row(55213, 15, Vector), // 3937 v_trunc_f16_dpp
Row(55228, 15, Vector), // 3938 v_trunc_f16_e32
Row(55243, 15, Vector), // 3939 v_trunc_f16_e64
Row(55243, 19, Vector), // 3940 v_trunc_f16_e64_dpp
Row(55262, 16, Vector), // 3941 v_trunc_f16_sdwa
Row(55278, 15, Vector), // 3942 v_trunc_f32_dpp
Row(55293, 15, Vector), // 3943 v_trunc_f32_e32
Row(55308, 15, Vector), // 3944 v_trunc_f32_e64
Row(55308, 19, Vector), // 3945 v_trunc_f32_e64_dpp
Row(55327, 16, Vector), // 3946 v_trunc_f32_sdwa
Row(55343, 15, Vector), // 3947 v_trunc_f64_dpp
Row(55358, 15, Vector), // 3948 v_trunc_f64_e32
Row(55373, 15, Vector), // 3949 v_trunc_f64_e64
Row(55373, 19, Vector), // 3950 v_trunc_f64_e64_dpp
Row(55392, 25, Matrix), // 3951 v_wmma_bf16_16x16x16_bf16
Row(55417, 25, Matrix), // 3952 v_wmma_bf16_16x16x32_bf16
Row(55442, 28, Matrix), // 3953 v_wmma_bf16f32_16x16x32_bf16
Row(55470, 28, Matrix), // 3954 v_wmma_f16_16x16x128_bf8_bf8
Row(55498, 28, Matrix), // 3955 v_wmma_f16_16x16x128_bf8_fp8
Row(55526, 28, Matrix), // 3956 v_wmma_f16_16x16x128_fp8_bf8
Row(55554, 28, Matrix), // 3957 v_wmma_f16_16x16x128_fp8_fp8
Row(55582, 23, Matrix), // 3958 v_wmma_f16_16x16x16_f16
Row(55605, 23, Matrix), // 3959 v_wmma_f16_16x16x32_f16
Row(55628, 27, Matrix), // 3960 v_wmma_f16_16x16x64_bf8_bf8
Row(55655, 27, Matrix), // 3961 v_wmma_f16_16x16x64_bf8_fp8
Row(55682, 27, Matrix), // 3962 v_wmma_f16_16x16x64_fp8_bf8
Row(55709, 27, Matrix), // 3963 v_wmma_f16_16x16x64_fp8_fp8
Row(55736, 28, Matrix), // 3964 v_wmma_f32_16x16x128_bf8_bf8
Row(55764, 28, Matrix), // 3965 v_wmma_f32_16x16x128_bf8_fp8
Row(55792, 27, Matrix), // 3966 v_wmma_f32_16x16x128_f8f6f4
Row(55819, 28, Matrix), // 3967 v_wmma_f32_16x16x128_fp8_bf8
Row(55847, 28, Matrix), // 3968 v_wmma_f32_16x16x128_fp8_fp8
Row(55875, 24, Matrix), // 3969 v_wmma_f32_16x16x16_bf16
Row(55899, 27, Matrix), // 3970 v_wmma_f32_16x16x16_bf8_bf8
Row(55926, 27, Matrix), // 3971 v_wmma_f32_16x16x16_bf8_fp8
Row(55953, 23, Matrix), // 3972 v_wmma_f32_16x16x16_f16
Row(55976, 27, Matrix), // 3973 v_wmma_f32_16x16x16_fp8_bf8
Row(56003, 27, Matrix), // 3974 v_wmma_f32_16x16x16_fp8_fp8
Row(56030, 24, Matrix), // 3975 v_wmma_f32_16x16x32_bf16
Row(56054, 23, Matrix), // 3976 v_wmma_f32_16x16x32_f16
Row(56077, 22, Matrix), // 3977 v_wmma_f32_16x16x4_f32
Row(56099, 27, Matrix), // 3978 v_wmma_f32_16x16x64_bf8_bf8
Row(56126, 27, Matrix), // 3979 v_wmma_f32_16x16x64_bf8_fp8
Row(56153, 27, Matrix), // 3980 v_wmma_f32_16x16x64_fp8_bf8
Row(56180, 27, Matrix), // 3981 v_wmma_f32_16x16x64_fp8_fp8
Row(56207, 23, Matrix), // 3982 v_wmma_f32_32x16x128_f4
Row(56230, 23, Matrix), // 3983 v_wmma_i32_16x16x16_iu4
Row(56253, 23, Matrix), // 3984 v_wmma_i32_16x16x16_iu8
Row(56276, 23, Matrix), // 3985 v_wmma_i32_16x16x32_iu4
Row(56299, 23, Matrix), // 3986 v_wmma_i32_16x16x64_iu8
Row(56322, 28, Vector), // 3987 v_wmma_ld_scale16_paired_b64
Row(56350, 26, Vector), // 3988 v_wmma_ld_scale_paired_b32
Row(56376, 35, Matrix), // 3989 v_wmma_scale16_f32_16x16x128_f8f6f4
Row(56411, 31, Matrix), // 3990 v_wmma_scale16_f32_32x16x128_f4
Row(56442, 33, Matrix), // 3991 v_wmma_scale_f32_16x16x128_f8f6f4
Row(56475, 29, Matrix), // 3992 v_wmma_scale_f32_32x16x128_f4
Row(56504, 15, Vector), // 3993 v_writelane_b32
Row(56519, 9, Vector), // 3994 v_xad_u32
Row(56519, 17, Vector), // 3995 v_xad_u32_e64_dpp
Row(56536, 14, Vector), // 3996 v_xnor_b32_dpp
Row(56550, 14, Vector), // 3997 v_xnor_b32_e32
Row(56564, 14, Vector), // 3998 v_xnor_b32_e64
Row(56564, 18, Vector), // 3999 v_xnor_b32_e64_dpp
Row(56582, 15, Vector), // 4000 v_xnor_b32_sdwa
Row(56597, 10, Vector), // 4001 v_xor3_b32
Row(56597, 18, Vector), // 4002 v_xor3_b32_e64_dpp
Row(56615, 9, Vector), // 4003 v_xor_b16
Row(56615, 17, Vector), // 4004 v_xor_b16_e64_dpp
Row(56632, 13, Vector), // 4005 v_xor_b32_dpp
Row(56645, 13, Vector), // 4006 v_xor_b32_e32
Row(56658, 13, Vector), // 4007 v_xor_b32_e64
Row(56658, 17, Vector), // 4008 v_xor_b32_e64_dpp
Row(56675, 14, Vector), // 4009 v_xor_b32_sdwa
];

/// Each opcode's row.
pub(crate) static ROW_OF: [u16; 47278] = [
0, // PHI
0, // INLINEASM
0, // INLINEASM_BR
0, // CFI_INSTRUCTION
0, // EH_LABEL
0, // GC_LABEL
0, // ANNOTATION_LABEL
0, // KILL
0, // EXTRACT_SUBREG
0, // INSERT_SUBREG
0, // IMPLICIT_DEF
0, // INIT_UNDEF
0, // SUBREG_TO_REG
0, // COPY_TO_REGCLASS
0, // DBG_VALUE
0, // DBG_VALUE_LIST
0, // DBG_INSTR_REF
0, // DBG_PHI
0, // DBG_LABEL
0, // REG_SEQUENCE
0, // COPY
0, // COPY_LANEMASK
0, // BUNDLE
0, // LIFETIME_START
0, // LIFETIME_END
0, // PSEUDO_PROBE
0, // ARITH_FENCE
0, // STACKMAP
0, // FENTRY_CALL
0, // PATCHPOINT
0, // LOAD_STACK_GUARD
0, // PREALLOCATED_SETUP
0, // PREALLOCATED_ARG
0, // STATEPOINT
0, // LOCAL_ESCAPE
0, // FAULTING_OP
0, // PATCHABLE_OP
0, // PATCHABLE_FUNCTION_ENTER
0, // PATCHABLE_RET
0, // PATCHABLE_FUNCTION_EXIT
0, // PATCHABLE_TAIL_CALL
0, // PATCHABLE_EVENT_CALL
0, // PATCHABLE_TYPED_EVENT_CALL
0, // ICALL_BRANCH_FUNNEL
0, // FAKE_USE
0, // MEMBARRIER
0, // JUMP_TABLE_DEBUG_INFO
0, // RELOC_NONE
0, // CONVERGENCECTRL_ENTRY
0, // CONVERGENCECTRL_ANCHOR
0, // CONVERGENCECTRL_LOOP
0, // CONVERGENCECTRL_GLUE
0, // G_ASSERT_SEXT
0, // G_ASSERT_ZEXT
0, // G_ASSERT_ALIGN
0, // G_ADD
0, // G_SUB
0, // G_MUL
0, // G_SDIV
0, // G_UDIV
0, // G_SREM
0, // G_UREM
0, // G_SDIVREM
0, // G_UDIVREM
0, // G_AND
0, // G_OR
0, // G_XOR
0, // G_ABDS
0, // G_ABDU
0, // G_UAVGFLOOR
0, // G_UAVGCEIL
0, // G_SAVGFLOOR
0, // G_SAVGCEIL
0, // G_IMPLICIT_DEF
0, // G_PHI
0, // G_FRAME_INDEX
0, // G_GLOBAL_VALUE
0, // G_PTRAUTH_GLOBAL_VALUE
0, // G_CONSTANT_POOL
0, // G_EXTRACT
0, // G_UNMERGE_VALUES
0, // G_INSERT
0, // G_MERGE_VALUES
0, // G_BUILD_VECTOR
0, // G_BUILD_VECTOR_TRUNC
0, // G_CONCAT_VECTORS
0, // G_PTRTOINT
0, // G_INTTOPTR
0, // G_BITCAST
0, // G_FREEZE
0, // G_CONSTANT_FOLD_BARRIER
0, // G_INTRINSIC_FPTRUNC_ROUND
0, // G_INTRINSIC_TRUNC
0, // G_INTRINSIC_ROUND
0, // G_INTRINSIC_LRINT
0, // G_INTRINSIC_LLRINT
0, // G_INTRINSIC_ROUNDEVEN
0, // G_READCYCLECOUNTER
0, // G_READSTEADYCOUNTER
0, // G_LOAD
0, // G_SEXTLOAD
0, // G_ZEXTLOAD
0, // G_INDEXED_LOAD
0, // G_INDEXED_SEXTLOAD
0, // G_INDEXED_ZEXTLOAD
0, // G_STORE
0, // G_INDEXED_STORE
0, // G_ATOMIC_CMPXCHG_WITH_SUCCESS
0, // G_ATOMIC_CMPXCHG
0, // G_ATOMICRMW_XCHG
0, // G_ATOMICRMW_ADD
0, // G_ATOMICRMW_SUB
0, // G_ATOMICRMW_AND
0, // G_ATOMICRMW_NAND
0, // G_ATOMICRMW_OR
0, // G_ATOMICRMW_XOR
0, // G_ATOMICRMW_MAX
0, // G_ATOMICRMW_MIN
0, // G_ATOMICRMW_UMAX
0, // G_ATOMICRMW_UMIN
0, // G_ATOMICRMW_FADD
0, // G_ATOMICRMW_FSUB
0, // G_ATOMICRMW_FMAX
0, // G_ATOMICRMW_FMIN
0, // G_ATOMICRMW_FMAXIMUM
0, // G_ATOMICRMW_FMINIMUM
0, // G_ATOMICRMW_UINC_WRAP
0, // G_ATOMICRMW_UDEC_WRAP
0, // G_ATOMICRMW_USUB_COND
0, // G_ATOMICRMW_USUB_SAT
0, // G_FENCE
0, // G_PREFETCH
0, // G_BRCOND
0, // G_BRINDIRECT
0, // G_INVOKE_REGION_START
0, // G_INTRINSIC
0, // G_INTRINSIC_W_SIDE_EFFECTS
0, // G_INTRINSIC_CONVERGENT
0, // G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS
0, // G_ANYEXT
0, // G_TRUNC
0, // G_TRUNC_SSAT_S
0, // G_TRUNC_SSAT_U
0, // G_TRUNC_USAT_U
0, // G_CONSTANT
0, // G_FCONSTANT
0, // G_VASTART
0, // G_VAARG
0, // G_SEXT
0, // G_SEXT_INREG
0, // G_ZEXT
0, // G_SHL
0, // G_LSHR
0, // G_ASHR
0, // G_FSHL
0, // G_FSHR
0, // G_ROTR
0, // G_ROTL
0, // G_ICMP
0, // G_FCMP
0, // G_SCMP
0, // G_UCMP
0, // G_SELECT
0, // G_UADDO
0, // G_UADDE
0, // G_USUBO
0, // G_USUBE
0, // G_SADDO
0, // G_SADDE
0, // G_SSUBO
0, // G_SSUBE
0, // G_UMULO
0, // G_SMULO
0, // G_UMULH
0, // G_SMULH
0, // G_UADDSAT
0, // G_SADDSAT
0, // G_USUBSAT
0, // G_SSUBSAT
0, // G_USHLSAT
0, // G_SSHLSAT
0, // G_SMULFIX
0, // G_UMULFIX
0, // G_SMULFIXSAT
0, // G_UMULFIXSAT
0, // G_SDIVFIX
0, // G_UDIVFIX
0, // G_SDIVFIXSAT
0, // G_UDIVFIXSAT
0, // G_FADD
0, // G_FSUB
0, // G_FMUL
0, // G_FMA
0, // G_FMAD
0, // G_FDIV
0, // G_FREM
0, // G_FMODF
0, // G_FPOW
0, // G_FPOWI
0, // G_FEXP
0, // G_FEXP2
0, // G_FEXP10
0, // G_FLOG
0, // G_FLOG2
0, // G_FLOG10
0, // G_FLDEXP
0, // G_FFREXP
0, // G_FNEG
0, // G_FPEXT
0, // G_FPTRUNC
0, // G_FPTOSI
0, // G_FPTOUI
0, // G_SITOFP
0, // G_UITOFP
0, // G_FPTOSI_SAT
0, // G_FPTOUI_SAT
0, // G_FABS
0, // G_FCOPYSIGN
0, // G_IS_FPCLASS
0, // G_FCANONICALIZE
0, // G_FMINNUM
0, // G_FMAXNUM
0, // G_FMINNUM_IEEE
0, // G_FMAXNUM_IEEE
0, // G_FMINIMUM
0, // G_FMAXIMUM
0, // G_FMINIMUMNUM
0, // G_FMAXIMUMNUM
0, // G_GET_FPENV
0, // G_SET_FPENV
0, // G_RESET_FPENV
0, // G_GET_FPMODE
0, // G_SET_FPMODE
0, // G_RESET_FPMODE
0, // G_GET_ROUNDING
0, // G_SET_ROUNDING
0, // G_PTR_ADD
0, // G_PTRMASK
0, // G_SMIN
0, // G_SMAX
0, // G_UMIN
0, // G_UMAX
0, // G_ABS
0, // G_LROUND
0, // G_LLROUND
0, // G_BR
0, // G_BRJT
0, // G_VSCALE
0, // G_INSERT_SUBVECTOR
0, // G_EXTRACT_SUBVECTOR
0, // G_INSERT_VECTOR_ELT
0, // G_EXTRACT_VECTOR_ELT
0, // G_SHUFFLE_VECTOR
0, // G_SPLAT_VECTOR
0, // G_STEP_VECTOR
0, // G_VECTOR_COMPRESS
0, // G_CTTZ
0, // G_CTTZ_ZERO_UNDEF
0, // G_CTLZ
0, // G_CTLZ_ZERO_UNDEF
0, // G_CTPOP
0, // G_BSWAP
0, // G_BITREVERSE
0, // G_FCEIL
0, // G_FCOS
0, // G_FSIN
0, // G_FSINCOS
0, // G_FTAN
0, // G_FACOS
0, // G_FASIN
0, // G_FATAN
0, // G_FATAN2
0, // G_FCOSH
0, // G_FSINH
0, // G_FTANH
0, // G_FSQRT
0, // G_FFLOOR
0, // G_FRINT
0, // G_FNEARBYINT
0, // G_ADDRSPACE_CAST
0, // G_BLOCK_ADDR
0, // G_JUMP_TABLE
0, // G_DYN_STACKALLOC
0, // G_STACKSAVE
0, // G_STACKRESTORE
0, // G_STRICT_FADD
0, // G_STRICT_FSUB
0, // G_STRICT_FMUL
0, // G_STRICT_FDIV
0, // G_STRICT_FREM
0, // G_STRICT_FMA
0, // G_STRICT_FSQRT
0, // G_STRICT_FLDEXP
0, // G_READ_REGISTER
0, // G_WRITE_REGISTER
0, // G_MEMCPY
0, // G_MEMCPY_INLINE
0, // G_MEMMOVE
0, // G_MEMSET
0, // G_BZERO
0, // G_TRAP
0, // G_DEBUGTRAP
0, // G_UBSANTRAP
0, // G_VECREDUCE_SEQ_FADD
0, // G_VECREDUCE_SEQ_FMUL
0, // G_VECREDUCE_FADD
0, // G_VECREDUCE_FMUL
0, // G_VECREDUCE_FMAX
0, // G_VECREDUCE_FMIN
0, // G_VECREDUCE_FMAXIMUM
0, // G_VECREDUCE_FMINIMUM
0, // G_VECREDUCE_ADD
0, // G_VECREDUCE_MUL
0, // G_VECREDUCE_AND
0, // G_VECREDUCE_OR
0, // G_VECREDUCE_XOR
0, // G_VECREDUCE_SMAX
0, // G_VECREDUCE_SMIN
0, // G_VECREDUCE_UMAX
0, // G_VECREDUCE_UMIN
0, // G_SBFX
0, // G_UBFX
0, // ADJCALLSTACKDOWN
0, // ADJCALLSTACKUP
0, // ATOMIC_FENCE
5, // AV_MOV_B32
5, // AV_MOV_B64
7,7,10,10, // BUFFER_ATOMIC_ADD
6,6,8,8,8,8,8,8,8,8,6,6,8,8,8,8,8,8,8,8, // BUFFER_ATOMIC_ADD_F32
6,6,9,9,9,9,9,9,9,9,6,6,9,9,9,9,9,9,9,9, // BUFFER_ATOMIC_ADD_F64
10,10,10,10,10,10,6,6,10,10,10,10,10,10,10,10, // BUFFER_ATOMIC_ADD
12,12,11,11,11,11,11,11,11,11,6,6,11,11,11,11,11,11,11,11, // BUFFER_ATOMIC_ADD_X2
13,13,14,14,14,14,14,14,14,14,6,6,14,14,14,14,14,14,14,14, // BUFFER_ATOMIC_AND
16,16,15,15,15,15,15,15,15,15,6,6,15,15,15,15,15,15,15,15, // BUFFER_ATOMIC_AND_X2
17,17,18,18,18,18,18,18,18,18,6,6,18,18,18,18,18,18,18,18, // BUFFER_ATOMIC_CMPSWAP
21,21,19,19,19,19,19,19,19,19,6,6,19,19,19,19,19,19,19,19, // BUFFER_ATOMIC_CMPSWAP_X2
6,6,6,6,6,6,6,6,6,6,6,6,22,22,22,22,22,22,22,22, // BUFFER_ATOMIC_COND_SUB_U32
6,6,24,24,24,24,24,24,24,24,6,6,66,66,66,66,66,66,66,66, // BUFFER_ATOMIC_CSUB
25,25,26,26,26,26,26,26,26,26,6,6,26,26,26,26,26,26,26,26, // BUFFER_ATOMIC_DEC
28,28,27,27,27,27,27,27,27,27,6,6,27,27,27,27,27,27,27,27, // BUFFER_ATOMIC_DEC_X2
29,29,20,20,20,20,20,20,20,20,6,6,6,6,6,6,6,6,6,6, // BUFFER_ATOMIC_FCMPSWAP
30,30,30,30,30,30,30,30,30,30,6,6,6,6,6,6,6,6,6,6, // BUFFER_ATOMIC_FCMPSWAP_X2
31,31,39,39,39,39,39,39,39,39,6,6,43,43,43,43,43,43,43,43, // BUFFER_ATOMIC_FMAX
33,33,47,47,47,47,47,47,47,47,6,6,51,51,51,51,51,51,51,51, // BUFFER_ATOMIC_FMIN
35,35,36,36,36,36,36,36,36,36,6,6,36,36,36,36,36,36,36,36, // BUFFER_ATOMIC_INC
38,38,37,37,37,37,37,37,37,37,6,6,37,37,37,37,37,37,37,37, // BUFFER_ATOMIC_INC_X2
32,32,32,32,32,32,32,32,32,32,6,6,44,44,44,44,44,44,44,44, // BUFFER_ATOMIC_MAX_F64
34,34,34,34,34,34,34,34,34,34,6,6,52,52,52,52,52,52,52,52, // BUFFER_ATOMIC_MIN_F64
55,55,56,56,56,56,56,56,56,56,6,6,56,56,56,56,56,56,56,56, // BUFFER_ATOMIC_OR
58,58,57,57,57,57,57,57,57,57,6,6,57,57,57,57,57,57,57,57, // BUFFER_ATOMIC_OR_X2
6,6,59,59,59,59,59,59,59,59,6,6,59,59,59,59,59,59,59,59, // BUFFER_ATOMIC_PK_ADD_BF16
6,6,60,60,60,60,60,60,60,60,6,6,60,60,60,60,60,60,60,60, // BUFFER_ATOMIC_PK_ADD_F16
61,61,41,41,41,41,41,41,41,41,6,6,41,41,41,41,41,41,41,41, // BUFFER_ATOMIC_SMAX
62,62,42,42,42,42,42,42,42,42,6,6,42,42,42,42,42,42,42,42, // BUFFER_ATOMIC_SMAX_X2
63,63,49,49,49,49,49,49,49,49,6,6,49,49,49,49,49,49,49,49, // BUFFER_ATOMIC_SMIN
64,64,50,50,50,50,50,50,50,50,6,6,50,50,50,50,50,50,50,50, // BUFFER_ATOMIC_SMIN_X2
65,65,67,67,67,67,67,67,67,67,6,6,67,67,67,67,67,67,67,67, // BUFFER_ATOMIC_SUB
69,69,68,68,68,68,68,68,68,68,6,6,68,68,68,68,68,68,68,68, // BUFFER_ATOMIC_SUB_X2
70,70,71,71,71,71,71,71,71,71,6,6,71,71,71,71,71,71,71,71, // BUFFER_ATOMIC_SWAP
73,73,72,72,72,72,72,72,72,72,6,6,72,72,72,72,72,72,72,72, // BUFFER_ATOMIC_SWAP_X2
74,74,45,45,45,45,45,45,45,45,6,6,45,45,45,45,45,45,45,45, // BUFFER_ATOMIC_UMAX
75,75,46,46,46,46,46,46,46,46,6,6,46,46,46,46,46,46,46,46, // BUFFER_ATOMIC_UMAX_X2
76,76,53,53,53,53,53,53,53,53,6,6,53,53,53,53,53,53,53,53, // BUFFER_ATOMIC_UMIN
77,77,54,54,54,54,54,54,54,54,6,6,54,54,54,54,54,54,54,54, // BUFFER_ATOMIC_UMIN_X2
78,78,79,79,79,79,79,79,79,79,6,6,79,79,79,79,79,79,79,79, // BUFFER_ATOMIC_XOR
81,81,80,80,80,80,80,80,80,80,6,6,80,80,80,80,80,80,80,80, // BUFFER_ATOMIC_XOR_X2
82, // BUFFER_GL0_INV
83, // BUFFER_GL1_INV
84, // BUFFER_INV
85, // BUFFER_INVL2
102,88,88,88,88,88,88,88,88,102,88,88,88,88,88,88,88,88,102,88,88,88,88,88, // BUFFER_LOAD_DWORDX2
88,88,88,102,88,88,88,88,88,88,88,88, // BUFFER_LOAD_DWORDX2
103,89,89,89,89, // BUFFER_LOAD_DWORDX3
6,103,103,103,103,103,103,103,103,6,103,103,103,103,103,103,103,103, // BUFFER_LOAD_DWORDX3_LDS
89,89,89,89,103,89,89,89,89,89,89,89,89,103,89,89,89,89,89,89,89,89,103,89, // BUFFER_LOAD_DWORDX3
89,89,89,89,89,89,89, // BUFFER_LOAD_DWORDX3
104,86,86,86,86, // BUFFER_LOAD_DWORDX4
6,104,104,104,104,104,104,104,104,6,104,104,104,104,104,104,104,104, // BUFFER_LOAD_DWORDX4_LDS
86,86,86,86,104,86,86,86,86,86,86,86,86,104,86,86,86,86,86,86,86,86,104,86, // BUFFER_LOAD_DWORDX4
86,86,86,86,86,86,86, // BUFFER_LOAD_DWORDX4
101,87,87,87,87, // BUFFER_LOAD_DWORD
101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101, // BUFFER_LOAD_DWORD_LDS
87,87,87,87,101,87,87,87,87,87,87,87,87,101,87,87,87,87,87,87,87,87,101,87, // BUFFER_LOAD_DWORD
87,87,87,87,87,87,87, // BUFFER_LOAD_DWORD
6,96,96,96,96,96,96,96,96,6,96,96,96,96,96,96,96,96,6,96,96,96,96,96, // BUFFER_LOAD_FORMAT_D16_HI_X
96,96,96,6,96,96,96,96,96,96,96,96, // BUFFER_LOAD_FORMAT_D16_HI_X
6,94,94,94,94,94,94,94,94,6,94,94,94,94,94,94,94,94,6,94,94,94,94,94, // BUFFER_LOAD_FORMAT_D16_XYZW
94,94,94,6,94,94,94,94,94,94,94,94,6,94,94,94,94,94,94,94,94,6,94,94, // BUFFER_LOAD_FORMAT_D16_XYZW
94,94,94,94,94,94,6,94,94,94,94,94,94,94,94,6,94,94,94,94,94,94,94,94, // BUFFER_LOAD_FORMAT_D16_XYZW
6,93,93,93,93,93,93,93,93,6,93,93,93,93,93,93,93,93,6,93,93,93,93,93, // BUFFER_LOAD_FORMAT_D16_XYZ
93,93,93,6,93,93,93,93,93,93,93,93,6,93,93,93,93,93,93,93,93,6,93,93, // BUFFER_LOAD_FORMAT_D16_XYZ
93,93,93,93,93,93,6,93,93,93,93,93,93,93,93,6,93,93,93,93,93,93,93,93, // BUFFER_LOAD_FORMAT_D16_XYZ
6,92,92,92,92,92,92,92,92,6,92,92,92,92,92,92,92,92,6,92,92,92,92,92, // BUFFER_LOAD_FORMAT_D16_XY
92,92,92,6,92,92,92,92,92,92,92,92,6,92,92,92,92,92,92,92,92,6,92,92, // BUFFER_LOAD_FORMAT_D16_XY
92,92,92,92,92,92,6,92,92,92,92,92,92,92,92,6,92,92,92,92,92,92,92,92, // BUFFER_LOAD_FORMAT_D16_XY
6,91,91,91,91,91,91,91,91,6,91,91,91,91,91,91,91,91,6,91,91,91,91,91, // BUFFER_LOAD_FORMAT_D16_X
91,91,91,6,91,91,91,91,91,91,91,91,6,91,91,91,91,91,91,91,91,6,91,91, // BUFFER_LOAD_FORMAT_D16_X
91,91,91,91,91,91,6,91,91,91,91,91,91,91,91,6,91,91,91,91,91,91,91,91, // BUFFER_LOAD_FORMAT_D16_X
113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113, // BUFFER_LOAD_FORMAT_XYZW
113,113,113,113,113,113,113,113,113,113,113,113, // BUFFER_LOAD_FORMAT_XYZW
112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112, // BUFFER_LOAD_FORMAT_XYZ
112,112,112,112,112,112,112,112,112,112,112,112, // BUFFER_LOAD_FORMAT_XYZ
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111, // BUFFER_LOAD_FORMAT_XY
111,111,111,111,111,111,111,111,111,111,111,111, // BUFFER_LOAD_FORMAT_XY
110,110,110,110,110, // BUFFER_LOAD_FORMAT_X
110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110, // BUFFER_LOAD_FORMAT_X_LDS
110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110, // BUFFER_LOAD_FORMAT_X
110,110,110,110,110,110,110, // BUFFER_LOAD_FORMAT_X
116,115,115, // BUFFER_LOAD_SBYTE
6,99,99, // BUFFER_LOAD_SBYTE_D16
6,97,97,97,97,97,97,97,97,6,97,97,97,97,97,97,97,97,6,97,97,97,97,97, // BUFFER_LOAD_SBYTE_D16_HI
97,97,97,6,97,97,97,97,97,97,97,97, // BUFFER_LOAD_SBYTE_D16_HI
99,99,99,99,99,99,6,99,99,99,99,99,99,99,99,6,99,99,99,99,99,99,99,99, // BUFFER_LOAD_SBYTE_D16
6,99,99,99,99,99,99,99,99, // BUFFER_LOAD_SBYTE_D16
115,115, // BUFFER_LOAD_SBYTE
116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116, // BUFFER_LOAD_SBYTE_LDS
115,115,115,115,116,115,115,115,115,115,115,115,115,116,115,115,115,115,115,115,115,115,116,115, // BUFFER_LOAD_SBYTE
115,115,115,115,115,115,115, // BUFFER_LOAD_SBYTE
6,90,90, // BUFFER_LOAD_SHORT_D16
6,95,95,95,95,95,95,95,95,6,95,95,95,95,95,95,95,95,6,95,95,95,95,95, // BUFFER_LOAD_SHORT_D16_HI
95,95,95,6,95,95,95,95,95,95,95,95, // BUFFER_LOAD_SHORT_D16_HI
90,90,90,90,90,90,6,90,90,90,90,90,90,90,90,6,90,90,90,90,90,90,90,90, // BUFFER_LOAD_SHORT_D16
6,90,90,90,90,90,90,90,90, // BUFFER_LOAD_SHORT_D16
121,114,114,114,114, // BUFFER_LOAD_SSHORT
121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121, // BUFFER_LOAD_SSHORT_LDS
114,114,114,114,121,114,114,114,114,114,114,114,114,121,114,114,114,114,114,114,114,114,121,114, // BUFFER_LOAD_SSHORT
114,114,114,114,114,114,114, // BUFFER_LOAD_SSHORT
124,123,123, // BUFFER_LOAD_UBYTE
6,100,100, // BUFFER_LOAD_UBYTE_D16
6,98,98,98,98,98,98,98,98,6,98,98,98,98,98,98,98,98,6,98,98,98,98,98, // BUFFER_LOAD_UBYTE_D16_HI
98,98,98,6,98,98,98,98,98,98,98,98, // BUFFER_LOAD_UBYTE_D16_HI
100,100,100,100,100,100,6,100,100,100,100,100,100,100,100,6,100,100,100,100,100,100,100,100, // BUFFER_LOAD_UBYTE_D16
6,100,100,100,100,100,100,100,100, // BUFFER_LOAD_UBYTE_D16
123,123, // BUFFER_LOAD_UBYTE
124,124,124,124,124,124,124,124,124,124,124,124,124,124,124,124,124,124, // BUFFER_LOAD_UBYTE_LDS
123,123,123,123,124,123,123,123,123,123,123,123,123,124,123,123,123,123,123,123,123,123,124,123, // BUFFER_LOAD_UBYTE
123,123,123,123,123,123,123, // BUFFER_LOAD_UBYTE
127,122,122,122,122, // BUFFER_LOAD_USHORT
127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127, // BUFFER_LOAD_USHORT_LDS
122,122,122,122,127,122,122,122,122,122,122,122,122,127,122,122,122,122,122,122,122,122,127,122, // BUFFER_LOAD_USHORT
122,122,122,122,122,122,122, // BUFFER_LOAD_USHORT
134,132,132, // BUFFER_STORE_BYTE
6,141,141,141,141,141,141,141,141,6,141,141,141,141,141,141,141,141,6,141,141,141,141,141, // BUFFER_STORE_BYTE_D16_HI
141,141,141,6,141,141,141,141,141,141,141,141, // BUFFER_STORE_BYTE_D16_HI
132,132,132,132,132,132,134,132,132,132,132,132,132,132,132,134,132,132,132,132,132,132,132,132, // BUFFER_STORE_BYTE
134,132,132,132,132,132,132,132,132, // BUFFER_STORE_BYTE
144,131,131,131,131,131,131,131,131,144,131,131,131,131,131,131,131,131,144,131,131,131,131,131, // BUFFER_STORE_DWORDX2
131,131,131,144,131,131,131,131,131,131,131,131, // BUFFER_STORE_DWORDX2
145,133,133,133,133,133,133,133,133,145,133,133,133,133,133,133,133,133,145,133,133,133,133,133, // BUFFER_STORE_DWORDX3
133,133,133,145,133,133,133,133,133,133,133,133, // BUFFER_STORE_DWORDX3
146,128,128,128,128,128,128,128,128,146,128,128,128,128,128,128,128,128,146,128,128,128,128,128, // BUFFER_STORE_DWORDX4
128,128,128,146,128,128,128,128,128,128,128,128, // BUFFER_STORE_DWORDX4
143,130,130,130,130,130,130,130,130,143,130,130,130,130,130,130,130,130,143,130,130,130,130,130, // BUFFER_STORE_DWORD
130,130,130,143,130,130,130,130,130,130,130,130, // BUFFER_STORE_DWORD
6,142,142,142,142,142,142,142,142,6,142,142,142,142,142,142,142,142,6,142,142,142,142,142, // BUFFER_STORE_FORMAT_D16_HI_X
142,142,142,6,142,142,142,142,142,142,142,142, // BUFFER_STORE_FORMAT_D16_HI_X
6,139,139,139,139,139,139,139,139,6,139,139,139,139,139,139,139,139,6,139,139,139,139,139, // BUFFER_STORE_FORMAT_D16_XYZW
139,139,139,6,139,139,139,139,139,139,139,139,6,139,139,139,139,139,139,139,139,6,139,139, // BUFFER_STORE_FORMAT_D16_XYZW
139,139,139,139,139,139,6,139,139,139,139,139,139,139,139,6,139,139,139,139,139,139,139,139, // BUFFER_STORE_FORMAT_D16_XYZW
6,138,138,138,138,138,138,138,138,6,138,138,138,138,138,138,138,138,6,138,138,138,138,138, // BUFFER_STORE_FORMAT_D16_XYZ
138,138,138,6,138,138,138,138,138,138,138,138,6,138,138,138,138,138,138,138,138,6,138,138, // BUFFER_STORE_FORMAT_D16_XYZ
138,138,138,138,138,138,6,138,138,138,138,138,138,138,138,6,138,138,138,138,138,138,138,138, // BUFFER_STORE_FORMAT_D16_XYZ
6,137,137,137,137,137,137,137,137,6,137,137,137,137,137,137,137,137,6,137,137,137,137,137, // BUFFER_STORE_FORMAT_D16_XY
137,137,137,6,137,137,137,137,137,137,137,137,6,137,137,137,137,137,137,137,137,6,137,137, // BUFFER_STORE_FORMAT_D16_XY
137,137,137,137,137,137,6,137,137,137,137,137,137,137,137,6,137,137,137,137,137,137,137,137, // BUFFER_STORE_FORMAT_D16_XY
6,136,136,136,136,136,136,136,136,6,136,136,136,136,136,136,136,136,6,136,136,136,136,136, // BUFFER_STORE_FORMAT_D16_X
136,136,136,6,136,136,136,136,136,136,136,136,6,136,136,136,136,136,136,136,136,6,136,136, // BUFFER_STORE_FORMAT_D16_X
136,136,136,136,136,136,6,136,136,136,136,136,136,136,136,6,136,136,136,136,136,136,136,136, // BUFFER_STORE_FORMAT_D16_X
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155, // BUFFER_STORE_FORMAT_XYZW
155,155,155,155,155,155,155,155,155,155,155,155, // BUFFER_STORE_FORMAT_XYZW
154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154, // BUFFER_STORE_FORMAT_XYZ
154,154,154,154,154,154,154,154,154,154,154,154, // BUFFER_STORE_FORMAT_XYZ
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153, // BUFFER_STORE_FORMAT_XY
153,153,153,153,153,153,153,153,153,153,153,153, // BUFFER_STORE_FORMAT_XY
152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152, // BUFFER_STORE_FORMAT_X
152,152,152,152,152,152,152,152,152,152,152,152, // BUFFER_STORE_FORMAT_X
156, // BUFFER_STORE_LDS_DWORD
157,129,129, // BUFFER_STORE_SHORT
6,140,140,140,140,140,140,140,140,6,140,140,140,140,140,140,140,140,6,140,140,140,140,140, // BUFFER_STORE_SHORT_D16_HI
140,140,140,6,140,140,140,140,140,140,140,140, // BUFFER_STORE_SHORT_D16_HI
129,129,129,129,129,129,157,129,129,129,129,129,129,129,129,157,129,129,129,129,129,129,129,129, // BUFFER_STORE_SHORT
157,129,129,129,129,129,129,129,129, // BUFFER_STORE_SHORT
159, // BUFFER_WBINVL1
160, // BUFFER_WBINVL1_SC
161, // BUFFER_WBINVL1_VOL
162, // BUFFER_WBL2
163,163, // CLUSTER_LOAD_ASYNC_TO_LDS_B128
164,164, // CLUSTER_LOAD_ASYNC_TO_LDS_B32
165,165, // CLUSTER_LOAD_ASYNC_TO_LDS_B64
166,166, // CLUSTER_LOAD_ASYNC_TO_LDS_B8
167,167, // CLUSTER_LOAD_B128
168,168, // CLUSTER_LOAD_B32
169,169, // CLUSTER_LOAD_B64
170,170, // DS_ADD_F32
171, // DS_ADD_F64
172, // DS_ADD_GS_REG
173,173,173,174,174,175,175,175,176,176,176, // DS_ADD
177, // DS_ADD_SRC2_F32
178, // DS_ADD_SRC2_U32
179, // DS_ADD_SRC2_U64
180,180, // DS_ADD_U32
181,181, // DS_ADD_U64
182,182, // DS_AND_B32
183,183, // DS_AND_B64
184,184,184,185,185,185, // DS_AND
186, // DS_AND_SRC2_B32
187, // DS_AND_SRC2_B64
188, // DS_APPEND
189, // DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64
190,2, // DS_ATOMIC_BARRIER_ARRIVE
191,191, // DS_BPERMUTE_B32
192, // DS_BPERMUTE_FI_B32
194, // DS_BVH_STACK_PUSH8_POP1
195, // DS_BVH_STACK_PUSH8_POP2
193, // DS_BVH_STACK
2,2,205, // DS_CMPSTORE_B32
2,2,206, // DS_CMPSTORE_B64
2,2,207, // DS_CMPSTORE_F32
2,2,208, // DS_CMPSTORE_F64
2,2,209,2,2,210,2,2,211,2,2,212, // DS_CMPSTORE
197,197,197, // DS_CMPST_B32
198,198,198, // DS_CMPST_B64
199,199,199, // DS_CMPST_F32
200,200,200, // DS_CMPST_F64
201,201,201,202,202,202,203,203,203,204,204,204, // DS_CMPST
215,215,215, // DS_CONDXCHG32
213,2, // DS_COND_SUB
214, // DS_COND_SUB_U32
216, // DS_CONSUME
217,217,217,218,218,218, // DS_DEC
219, // DS_DEC_SRC2_U32
220, // DS_DEC_SRC2_U64
221,221, // DS_DEC_U32
222,222, // DS_DEC_U64
223, // DS_DIRECT_LOAD
224, // DS_GWS_BARRIER
225, // DS_GWS_INIT
226, // DS_GWS_SEMA_BR
227, // DS_GWS_SEMA_P
228, // DS_GWS_SEMA_RELEASE_ALL
229, // DS_GWS_SEMA_V
230,230,230,231,231,231, // DS_INC
232, // DS_INC_SRC2_U32
233, // DS_INC_SRC2_U64
234,234, // DS_INC_U32
235,235, // DS_INC_U64
249, // DS_LOAD_TR16_B128
250, // DS_LOAD_TR4_B64
251, // DS_LOAD_TR6_B96
252, // DS_LOAD_TR8_B64
259,263, // DS_MAX_F32
260,264, // DS_MAX_F64
261,261, // DS_MAX_I32
262,262, // DS_MAX_I64
267,267,265,268,268,266,269,269,269,270,270,270,271,271,271,272,272,272, // DS_MAX
273, // DS_MAX_SRC2_F32
274, // DS_MAX_SRC2_F64
275, // DS_MAX_SRC2_I32
276, // DS_MAX_SRC2_I64
277, // DS_MAX_SRC2_U32
278, // DS_MAX_SRC2_U64
279,279, // DS_MAX_U32
280,280, // DS_MAX_U64
281,285, // DS_MIN_F32
282,286, // DS_MIN_F64
283,283, // DS_MIN_I32
284,284, // DS_MIN_I64
289,289,287,290,290,288,291,291,291,292,292,292,293,293,293,294,294,294, // DS_MIN
295, // DS_MIN_SRC2_F32
296, // DS_MIN_SRC2_F64
297, // DS_MIN_SRC2_I32
298, // DS_MIN_SRC2_I64
299, // DS_MIN_SRC2_U32
300, // DS_MIN_SRC2_U64
301,301, // DS_MIN_U32
302,302, // DS_MIN_U64
303,303,303, // DS_MSKOR_B32
304,304,304, // DS_MSKOR_B64
305,305,305,306,306,306, // DS_MSKOR
307, // DS_NOP
314, // DS_ORDERED_COUNT
308,308, // DS_OR_B32
309,309, // DS_OR_B64
310,310,310,311,311,311, // DS_OR
312, // DS_OR_SRC2_B32
313, // DS_OR_SRC2_B64
315, // DS_PARAM_LOAD
316,316, // DS_PERMUTE_B32
317, // DS_PK_ADD_BF16
318, // DS_PK_ADD_F16
319,319,320,320, // DS_PK_ADD
323,238, // DS_READ2ST64_B32
324,239, // DS_READ2ST64_B64
321,236, // DS_READ2_B32
322,237, // DS_READ2_B64
240, // DS_READ_ADDTID_B32
326,241, // DS_READ_B128
327,242, // DS_READ_B32
328, // DS_READ_B64
329, // DS_READ_B64_TR_B16
330, // DS_READ_B64_TR_B4
331, // DS_READ_B64_TR_B8
243, // DS_READ_B64
332, // DS_READ_B96
333, // DS_READ_B96_TR_B6
244, // DS_READ_B96
334,245, // DS_READ_I16
335, // DS_READ_I8
247, // DS_READ_I8_D16
248, // DS_READ_I8_D16_HI
246,2, // DS_READ_I8
338, // DS_READ_U16
254, // DS_READ_U16_D16
255, // DS_READ_U16_D16_HI
253,2, // DS_READ_U16
341, // DS_READ_U8
257, // DS_READ_U8_D16
258, // DS_READ_U8_D16_HI
256,2, // DS_READ_U8
344,344,344,345,345,345, // DS_RSUB
346, // DS_RSUB_SRC2_U32
347, // DS_RSUB_SRC2_U64
348,348, // DS_RSUB_U32
349,349, // DS_RSUB_U64
369,2, // DS_SUB_CLAMP
370, // DS_SUB_CLAMP_U32
371, // DS_SUB_GS_REG
372,372,372,373,373,373, // DS_SUB
374, // DS_SUB_SRC2_U32
375, // DS_SUB_SRC2_U64
376,376, // DS_SUB_U32
377,377, // DS_SUB_U64
378, // DS_SWIZZLE_B32
379,379,379, // DS_WRAP
382,382,352, // DS_WRITE2ST64_B32
383,383,353, // DS_WRITE2ST64_B64
380,380,350, // DS_WRITE2_B32
381,381,351, // DS_WRITE2_B64
354, // DS_WRITE_ADDTID_B32
385,355, // DS_WRITE_B128
386, // DS_WRITE_B16
357, // DS_WRITE_B16_D16_HI
356,2, // DS_WRITE_B16
388,358, // DS_WRITE_B32
389,359, // DS_WRITE_B64
390, // DS_WRITE_B8
361, // DS_WRITE_B8_D16_HI
360,2, // DS_WRITE_B8
392,362, // DS_WRITE_B96
393, // DS_WRITE_SRC2_B32
394, // DS_WRITE_SRC2_B64
397,397,365,398,398,366, // DS_WRXCHG2ST64
395,395,363,396,396,364, // DS_WRXCHG2
399,399,367,400,400,368, // DS_WRXCHG
401,401, // DS_XOR_B32
402,402, // DS_XOR_B64
403,403,403,404,404,404, // DS_XOR
405, // DS_XOR_SRC2_B32
406, // DS_XOR_SRC2_B64
0, // ENDPGM_TRAP
0, // ENTER_STRICT_WQM
0, // ENTER_STRICT_WWM
0, // EXIT_STRICT_WQM
0, // EXIT_STRICT_WWM
408, // EXP
408, // EXP_DONE
408, // EXP_ROW
408, // EXP_ROW_DONE
412, // FLAT_ATOMIC_ADD
410,410,410,410,410, // FLAT_ATOMIC_ADD_F32
411,411,411,411,411, // FLAT_ATOMIC_ADD_F64
412,409,412,412, // FLAT_ATOMIC_ADD
413,413,414,413,413, // FLAT_ATOMIC_ADD_X2
416,416,415,416,416, // FLAT_ATOMIC_AND
417,417,418,417,417, // FLAT_ATOMIC_AND_X2
420,420,419,420,420, // FLAT_ATOMIC_CMPSWAP
421,421,423,421,421, // FLAT_ATOMIC_CMPSWAP_X2
424,424,6,424,424, // FLAT_ATOMIC_COND_SUB_U32
466,466,6,466,466, // FLAT_ATOMIC_CSUB_U32
426,426,425,426,426, // FLAT_ATOMIC_DEC
427,427,428,427,427, // FLAT_ATOMIC_DEC_X2
422,422,6,6,6, // FLAT_ATOMIC_FCMPSWAP
430,430,6,6,6, // FLAT_ATOMIC_FCMPSWAP_X2
443,443,6,443,443, // FLAT_ATOMIC_FMAX
451,451,6,451,451, // FLAT_ATOMIC_FMIN
436,436,435,436,436, // FLAT_ATOMIC_INC
437,437,438,437,437, // FLAT_ATOMIC_INC_X2
444,444,440,444,444, // FLAT_ATOMIC_MAX_F64
452,452,448,452,452, // FLAT_ATOMIC_MIN_F64
456,456,455,456,456, // FLAT_ATOMIC_OR
457,457,458,457,457, // FLAT_ATOMIC_OR_X2
459,459,459,459,459, // FLAT_ATOMIC_PK_ADD_BF16
460,460,460,460,460, // FLAT_ATOMIC_PK_ADD_F16
441,441,461,441,441, // FLAT_ATOMIC_SMAX
442,442,462,442,442, // FLAT_ATOMIC_SMAX_X2
449,449,463,449,449, // FLAT_ATOMIC_SMIN
450,450,464,450,450, // FLAT_ATOMIC_SMIN_X2
467,467,465,467,467, // FLAT_ATOMIC_SUB
468,468,469,468,468, // FLAT_ATOMIC_SUB_X2
471,471,470,471,471, // FLAT_ATOMIC_SWAP
472,472,473,472,472, // FLAT_ATOMIC_SWAP_X2
445,445,474,445,445, // FLAT_ATOMIC_UMAX
446,446,475,446,446, // FLAT_ATOMIC_UMAX_X2
453,453,476,453,453, // FLAT_ATOMIC_UMIN
454,454,477,454,454, // FLAT_ATOMIC_UMIN_X2
479,479,478,479,479, // FLAT_ATOMIC_XOR
480,480,481,480,480, // FLAT_ATOMIC_XOR_X2
483, // FLAT_LOAD_DWORD
484,484, // FLAT_LOAD_DWORDX2
485,485, // FLAT_LOAD_DWORDX3
482,482, // FLAT_LOAD_DWORDX4
483, // FLAT_LOAD_DWORD
498,498, // FLAT_LOAD_MONITOR_B128
499,499, // FLAT_LOAD_MONITOR_B32
500,500, // FLAT_LOAD_MONITOR_B64
497, // FLAT_LOAD_SBYTE
490, // FLAT_LOAD_SBYTE_D16
488,488, // FLAT_LOAD_SBYTE_D16_HI
490,6,6, // FLAT_LOAD_SBYTE_D16
497, // FLAT_LOAD_SBYTE
486, // FLAT_LOAD_SHORT_D16
487,487, // FLAT_LOAD_SHORT_D16_HI
486,6,6, // FLAT_LOAD_SHORT_D16
496,496, // FLAT_LOAD_SSHORT
508, // FLAT_LOAD_UBYTE
491, // FLAT_LOAD_UBYTE_D16
489,489, // FLAT_LOAD_UBYTE_D16_HI
491,6,6, // FLAT_LOAD_UBYTE_D16
508, // FLAT_LOAD_UBYTE
507,507, // FLAT_LOAD_USHORT
513,513, // FLAT_PREFETCH_B8
518, // FLAT_STORE_BYTE
523,523, // FLAT_STORE_BYTE_D16_HI
518,6,6, // FLAT_STORE_BYTE
516, // FLAT_STORE_DWORD
517,517, // FLAT_STORE_DWORDX2
519,519, // FLAT_STORE_DWORDX3
514,514, // FLAT_STORE_DWORDX4
516, // FLAT_STORE_DWORD
515, // FLAT_STORE_SHORT
522,522, // FLAT_STORE_SHORT_D16_HI
515,6,6, // FLAT_STORE_SHORT
0,0,0, // FPTRUNC_ROUND_F16_F32_PSEUDO
0, // FPTRUNC_ROUND_F32_F64_PSEUDO
0, // GET_GROUPSTATICSIZE
0, // GET_SHADERCYCLESHILO
533, // GLOBAL_ATOMIC_ADD
531,531,531,531,531,531, // GLOBAL_ATOMIC_ADD_F32
532,532,532,532,532,532, // GLOBAL_ATOMIC_ADD_F64
533,530,533,533,530, // GLOBAL_ATOMIC_ADD
534,534,535,534,534,535, // GLOBAL_ATOMIC_ADD_X2
537,537,536,537,537,536, // GLOBAL_ATOMIC_AND
538,538,539,538,538,539, // GLOBAL_ATOMIC_AND_X2
541,541,540,541,541,540, // GLOBAL_ATOMIC_CMPSWAP
542,542,544,542,542,544, // GLOBAL_ATOMIC_CMPSWAP_X2
545,545,6,545,545,6, // GLOBAL_ATOMIC_COND_SUB_U32
590,590,6,590,590,6, // GLOBAL_ATOMIC_CSUB
549,549,548,549,549,548, // GLOBAL_ATOMIC_DEC
550,550,551,550,550,551, // GLOBAL_ATOMIC_DEC_X2
543,543,6,543,543,6, // GLOBAL_ATOMIC_FCMPSWAP
553,553,6,553,553,6, // GLOBAL_ATOMIC_FCMPSWAP_X2
566,566,6,566,566,6, // GLOBAL_ATOMIC_FMAX
574,574,6,574,574,6, // GLOBAL_ATOMIC_FMIN
559,559,558,559,559,558, // GLOBAL_ATOMIC_INC
560,560,561,560,560,561, // GLOBAL_ATOMIC_INC_X2
567,567,563,567,567,563, // GLOBAL_ATOMIC_MAX_F64
575,575,571,575,575,571, // GLOBAL_ATOMIC_MIN_F64
579, // GLOBAL_ATOMIC_OR
582,582,6,582,582,6, // GLOBAL_ATOMIC_ORDERED_ADD_B64
579,578,579,579,578, // GLOBAL_ATOMIC_OR
580,580,581,580,580,581, // GLOBAL_ATOMIC_OR_X2
583,583,583,583,583,583, // GLOBAL_ATOMIC_PK_ADD_BF16
584,584,584,584,584,584, // GLOBAL_ATOMIC_PK_ADD_F16
564,564,585,564,564,585, // GLOBAL_ATOMIC_SMAX
565,565,586,565,565,586, // GLOBAL_ATOMIC_SMAX_X2
572,572,587,572,572,587, // GLOBAL_ATOMIC_SMIN
573,573,588,573,573,588, // GLOBAL_ATOMIC_SMIN_X2
591,591,589,591,591,589, // GLOBAL_ATOMIC_SUB
592,592,593,592,592,593, // GLOBAL_ATOMIC_SUB_X2
595,595,594,595,595,594, // GLOBAL_ATOMIC_SWAP
596,596,597,596,596,597, // GLOBAL_ATOMIC_SWAP_X2
568,568,598,568,568,598, // GLOBAL_ATOMIC_UMAX
569,569,599,569,569,599, // GLOBAL_ATOMIC_UMAX_X2
576,576,600,576,576,600, // GLOBAL_ATOMIC_UMIN
577,577,601,577,577,601, // GLOBAL_ATOMIC_UMIN_X2
603,603,602,603,603,602, // GLOBAL_ATOMIC_XOR
604,604,605,604,604,605, // GLOBAL_ATOMIC_XOR_X2
606, // GLOBAL_INV
608,608, // GLOBAL_LOAD_ASYNC_TO_LDS_B128
609,609, // GLOBAL_LOAD_ASYNC_TO_LDS_B32
610,610, // GLOBAL_LOAD_ASYNC_TO_LDS_B64
611,611, // GLOBAL_LOAD_ASYNC_TO_LDS_B8
616,616, // GLOBAL_LOAD_BLOCK
613, // GLOBAL_LOAD_DWORD
614,614, // GLOBAL_LOAD_DWORDX2
615,615, // GLOBAL_LOAD_DWORDX3
612,612, // GLOBAL_LOAD_DWORDX4
607,607, // GLOBAL_LOAD_DWORD_ADDTID
613, // GLOBAL_LOAD_DWORD
623, // GLOBAL_LOAD_LDS_DWORD
631,631, // GLOBAL_LOAD_LDS_DWORDX3
632,632, // GLOBAL_LOAD_LDS_DWORDX4
623, // GLOBAL_LOAD_LDS_DWORD
640,640, // GLOBAL_LOAD_LDS_SBYTE
645,645, // GLOBAL_LOAD_LDS_SSHORT
654,654, // GLOBAL_LOAD_LDS_UBYTE
657,657, // GLOBAL_LOAD_LDS_USHORT
637,637, // GLOBAL_LOAD_MONITOR_B128
638,638, // GLOBAL_LOAD_MONITOR_B32
639,639, // GLOBAL_LOAD_MONITOR_B64
629, // GLOBAL_LOAD_SBYTE
621, // GLOBAL_LOAD_SBYTE_D16
619,619, // GLOBAL_LOAD_SBYTE_D16_HI
621,6,6, // GLOBAL_LOAD_SBYTE_D16
629, // GLOBAL_LOAD_SBYTE
617, // GLOBAL_LOAD_SHORT_D16
618,618, // GLOBAL_LOAD_SHORT_D16_HI
617,6,6, // GLOBAL_LOAD_SHORT_D16
628,628, // GLOBAL_LOAD_SSHORT
647,647, // GLOBAL_LOAD_TR4_B64
648,648, // GLOBAL_LOAD_TR6_B96
646,646,650,650, // GLOBAL_LOAD_TR_B128
649,649,651,651, // GLOBAL_LOAD_TR_B64
653, // GLOBAL_LOAD_UBYTE
622, // GLOBAL_LOAD_UBYTE_D16
620,620, // GLOBAL_LOAD_UBYTE_D16_HI
622,6,6, // GLOBAL_LOAD_UBYTE_D16
653, // GLOBAL_LOAD_UBYTE
652,652, // GLOBAL_LOAD_USHORT
658,658, // GLOBAL_PREFETCH_B8
660,660, // GLOBAL_STORE_ASYNC_FROM_LDS_B128
661,661, // GLOBAL_STORE_ASYNC_FROM_LDS_B32
662,662, // GLOBAL_STORE_ASYNC_FROM_LDS_B64
663,663, // GLOBAL_STORE_ASYNC_FROM_LDS_B8
670,670, // GLOBAL_STORE_BLOCK
668, // GLOBAL_STORE_BYTE
674,674, // GLOBAL_STORE_BYTE_D16_HI
668,6,6, // GLOBAL_STORE_BYTE
666, // GLOBAL_STORE_DWORD
667,667, // GLOBAL_STORE_DWORDX2
669,669, // GLOBAL_STORE_DWORDX3
664,664, // GLOBAL_STORE_DWORDX4
659,659, // GLOBAL_STORE_DWORD_ADDTID
666, // GLOBAL_STORE_DWORD
665, // GLOBAL_STORE_SHORT
673,673, // GLOBAL_STORE_SHORT_D16_HI
665,6,6, // GLOBAL_STORE_SHORT
682, // GLOBAL_WB
683, // GLOBAL_WBINV
0, // G_AMDGPU_ATOMIC_CMPXCHG
0, // G_AMDGPU_BUFFER_ATOMIC_ADD
0, // G_AMDGPU_BUFFER_ATOMIC_AND
0, // G_AMDGPU_BUFFER_ATOMIC_CMPSWAP
0, // G_AMDGPU_BUFFER_ATOMIC_COND_SUB_U32
0, // G_AMDGPU_BUFFER_ATOMIC_DEC
0, // G_AMDGPU_BUFFER_ATOMIC_FADD
0, // G_AMDGPU_BUFFER_ATOMIC_FMAX
0, // G_AMDGPU_BUFFER_ATOMIC_FMIN
0, // G_AMDGPU_BUFFER_ATOMIC_INC
0, // G_AMDGPU_BUFFER_ATOMIC_OR
0, // G_AMDGPU_BUFFER_ATOMIC_SMAX
0, // G_AMDGPU_BUFFER_ATOMIC_SMIN
0, // G_AMDGPU_BUFFER_ATOMIC_SUB
0, // G_AMDGPU_BUFFER_ATOMIC_SUB_CLAMP_U32
0, // G_AMDGPU_BUFFER_ATOMIC_SWAP
0, // G_AMDGPU_BUFFER_ATOMIC_UMAX
0, // G_AMDGPU_BUFFER_ATOMIC_UMIN
0, // G_AMDGPU_BUFFER_ATOMIC_XOR
0, // G_AMDGPU_BUFFER_LOAD
0, // G_AMDGPU_BUFFER_LOAD_FORMAT
0, // G_AMDGPU_BUFFER_LOAD_FORMAT_D16
0, // G_AMDGPU_BUFFER_LOAD_FORMAT
0,0, // G_AMDGPU_BUFFER_LOAD_SBYTE
0,0, // G_AMDGPU_BUFFER_LOAD_SSHORT
0, // G_AMDGPU_BUFFER_LOAD
0,0, // G_AMDGPU_BUFFER_LOAD_UBYTE
0,0, // G_AMDGPU_BUFFER_LOAD_USHORT
0, // G_AMDGPU_BUFFER_STORE
0, // G_AMDGPU_BUFFER_STORE_BYTE
0, // G_AMDGPU_BUFFER_STORE_FORMAT
0, // G_AMDGPU_BUFFER_STORE_FORMAT_D16
0, // G_AMDGPU_BUFFER_STORE_SHORT
0, // G_AMDGPU_BVH8_INTERSECT_RAY
0, // G_AMDGPU_BVH_DUAL_INTERSECT_RAY
0, // G_AMDGPU_BVH_INTERSECT_RAY
0, // G_AMDGPU_CLAMP
0, // G_AMDGPU_COPY_SCC_VCC
0, // G_AMDGPU_COPY_VCC_SCC
0, // G_AMDGPU_CVT_F32_UBYTE0
0, // G_AMDGPU_CVT_F32_UBYTE1
0, // G_AMDGPU_CVT_F32_UBYTE2
0, // G_AMDGPU_CVT_F32_UBYTE3
0, // G_AMDGPU_CVT_PK_I16_I32
0, // G_AMDGPU_FFBH_U32
0, // G_AMDGPU_FFBL_B32
0, // G_AMDGPU_FMAX_LEGACY
0, // G_AMDGPU_FMED3
0, // G_AMDGPU_FMIN_LEGACY
0, // G_AMDGPU_INTRIN_IMAGE_LOAD
0, // G_AMDGPU_INTRIN_IMAGE_LOAD_D16
0, // G_AMDGPU_INTRIN_IMAGE_LOAD_NORET
0, // G_AMDGPU_INTRIN_IMAGE_STORE
0, // G_AMDGPU_INTRIN_IMAGE_STORE_D16
0, // G_AMDGPU_LOAD_D16_HI
0, // G_AMDGPU_LOAD_D16_HI_I8
0, // G_AMDGPU_LOAD_D16_HI_U8
0, // G_AMDGPU_LOAD_D16_LO
0, // G_AMDGPU_LOAD_D16_LO_I8
0, // G_AMDGPU_LOAD_D16_LO_U8
0, // G_AMDGPU_MAD_I64_I32
0, // G_AMDGPU_MAD_U64_U32
0, // G_AMDGPU_RCP_IFLAG
0, // G_AMDGPU_READANYLANE
0, // G_AMDGPU_SMED3
0, // G_AMDGPU_S_BUFFER_LOAD
0, // G_AMDGPU_S_BUFFER_LOAD_SBYTE
0, // G_AMDGPU_S_BUFFER_LOAD_SSHORT
0, // G_AMDGPU_S_BUFFER_LOAD_UBYTE
0, // G_AMDGPU_S_BUFFER_LOAD_USHORT
0, // G_AMDGPU_S_BUFFER_PREFETCH
0, // G_AMDGPU_S_MUL_I64_I32
0, // G_AMDGPU_S_MUL_U64_U32
0, // G_AMDGPU_TBUFFER_LOAD_FORMAT
0, // G_AMDGPU_TBUFFER_LOAD_FORMAT_D16
0, // G_AMDGPU_TBUFFER_STORE_FORMAT
0, // G_AMDGPU_TBUFFER_STORE_FORMAT_D16
0, // G_AMDGPU_UMED3
0, // G_AMDGPU_WAVE_ADDRESS
0, // G_AMDGPU_WHOLE_WAVE_FUNC_RETURN
0, // G_AMDGPU_WHOLE_WAVE_FUNC_SETUP
0, // G_SI_CALL
0, // IGLP_OPT
812, // LDS_DIRECT_LOAD
813, // LDS_PARAM_LOAD
0, // SCHED_BARRIER
0, // SCHED_GROUP_BARRIER
1284,1284,1284,1284, // SCRATCH_LOAD_BLOCK
1281, // SCRATCH_LOAD_DWORD
1282,1282,1282,1282, // SCRATCH_LOAD_DWORDX2
1283,1283,1283,1283, // SCRATCH_LOAD_DWORDX3
1280,1280,1280,1280, // SCRATCH_LOAD_DWORDX4
1281,1281,1281, // SCRATCH_LOAD_DWORD
1291,1291,1291,1297, // SCRATCH_LOAD_LDS_DWORD
1302,1302,1302,1298, // SCRATCH_LOAD_LDS_SBYTE
1307,1307,1307,1299, // SCRATCH_LOAD_LDS_SSHORT
1310,1310,1310,1300, // SCRATCH_LOAD_LDS_UBYTE
1313,1313,1313,1301, // SCRATCH_LOAD_LDS_USHORT
1296, // SCRATCH_LOAD_SBYTE
1289, // SCRATCH_LOAD_SBYTE_D16
1287,1287,1287,1287, // SCRATCH_LOAD_SBYTE_D16_HI
1289,6,1289,6,1289,6,6, // SCRATCH_LOAD_SBYTE_D16
1296,1296,1296, // SCRATCH_LOAD_SBYTE
1285, // SCRATCH_LOAD_SHORT_D16
1286,1286,1286,1286, // SCRATCH_LOAD_SHORT_D16_HI
1285,6,1285,6,1285,6,6, // SCRATCH_LOAD_SHORT_D16
1295,1295,1295,1295, // SCRATCH_LOAD_SSHORT
1309, // SCRATCH_LOAD_UBYTE
1290, // SCRATCH_LOAD_UBYTE_D16
1288,1288,1288,1288, // SCRATCH_LOAD_UBYTE_D16_HI
1290,6,1290,6,1290,6,6, // SCRATCH_LOAD_UBYTE_D16
1309,1309,1309, // SCRATCH_LOAD_UBYTE
1308,1308,1308,1308, // SCRATCH_LOAD_USHORT
1320,1320,1320,1320, // SCRATCH_STORE_BLOCK
1318, // SCRATCH_STORE_BYTE
1324,1324,1324,1324, // SCRATCH_STORE_BYTE_D16_HI
1318,6,1318,6,1318,6,6, // SCRATCH_STORE_BYTE
1316, // SCRATCH_STORE_DWORD
1317,1317,1317,1317, // SCRATCH_STORE_DWORDX2
1319,1319,1319,1319, // SCRATCH_STORE_DWORDX3
1314,1314,1314,1314, // SCRATCH_STORE_DWORDX4
1316,1316,1316, // SCRATCH_STORE_DWORD
1315, // SCRATCH_STORE_SHORT
1323,1323,1323,1323, // SCRATCH_STORE_SHORT_D16_HI
1315,6,1315,6,1315,6,6, // SCRATCH_STORE_SHORT
0, // SIMULATED_TRAP
0, // SI_BLOCK_SPILL_V1024_RESTORE
0, // SI_BLOCK_SPILL_V1024_SAVE
0, // SI_BR_UNDEF
0, // SI_CALL
0, // SI_CALL_ISEL
0, // SI_CS_CHAIN_TC_W32
0, // SI_CS_CHAIN_TC_W32_DVGPR
0, // SI_CS_CHAIN_TC_W64
0, // SI_CS_CHAIN_TC_W64_DVGPR
0, // SI_DEMOTE_I1
0, // SI_EARLY_TERMINATE_SCC0
0, // SI_ELSE
0, // SI_END_CF
0, // SI_IF
0, // SI_IF_BREAK
0, // SI_ILLEGAL_COPY
0,0,0,0,0,0,0,0,0,0,0,0,0,0, // SI_INDIRECT_DST
0,0,0,0,0,0,0,0,0,0,0,0,0,0, // SI_INDIRECT_SRC
0, // SI_INIT_EXEC
0, // SI_INIT_EXEC_FROM_INPUT
0, // SI_INIT_M0
0, // SI_INIT_WHOLE_WAVE
0,0, // SI_KILL_F32_COND
0, // SI_KILL_I1_PSEUDO
0, // SI_KILL_I1_TERMINATOR
0, // SI_LIVE_MASK
0, // SI_LOOP
0, // SI_MASKED_UNREACHABLE
0, // SI_PC_ADD_REL
0, // SI_PC_ADD_REL_OFFSET64
0, // SI_PS_LIVE
0, // SI_RESTORE_S32_FROM_VGPR
0, // SI_RETURN
0, // SI_RETURN_TO_EPILOG
0, // SI_SPILL_A1024_RESTORE
0, // SI_SPILL_A1024_SAVE
0, // SI_SPILL_A128_RESTORE
0, // SI_SPILL_A128_SAVE
0, // SI_SPILL_A160_RESTORE
0, // SI_SPILL_A160_SAVE
0, // SI_SPILL_A192_RESTORE
0, // SI_SPILL_A192_SAVE
0, // SI_SPILL_A224_RESTORE
0, // SI_SPILL_A224_SAVE
0, // SI_SPILL_A256_RESTORE
0, // SI_SPILL_A256_SAVE
0, // SI_SPILL_A288_RESTORE
0, // SI_SPILL_A288_SAVE
0, // SI_SPILL_A320_RESTORE
0, // SI_SPILL_A320_SAVE
0, // SI_SPILL_A32_RESTORE
0, // SI_SPILL_A32_SAVE
0, // SI_SPILL_A352_RESTORE
0, // SI_SPILL_A352_SAVE
0, // SI_SPILL_A384_RESTORE
0, // SI_SPILL_A384_SAVE
0, // SI_SPILL_A512_RESTORE
0, // SI_SPILL_A512_SAVE
0, // SI_SPILL_A64_RESTORE
0, // SI_SPILL_A64_SAVE
0, // SI_SPILL_A96_RESTORE
0, // SI_SPILL_A96_SAVE
0, // SI_SPILL_AV1024_RESTORE
0, // SI_SPILL_AV1024_SAVE
0, // SI_SPILL_AV128_RESTORE
0, // SI_SPILL_AV128_SAVE
0, // SI_SPILL_AV160_RESTORE
0, // SI_SPILL_AV160_SAVE
0, // SI_SPILL_AV192_RESTORE
0, // SI_SPILL_AV192_SAVE
0, // SI_SPILL_AV224_RESTORE
0, // SI_SPILL_AV224_SAVE
0, // SI_SPILL_AV256_RESTORE
0, // SI_SPILL_AV256_SAVE
0, // SI_SPILL_AV288_RESTORE
0, // SI_SPILL_AV288_SAVE
0, // SI_SPILL_AV320_RESTORE
0, // SI_SPILL_AV320_SAVE
0, // SI_SPILL_AV32_RESTORE
0, // SI_SPILL_AV32_SAVE
0, // SI_SPILL_AV352_RESTORE
0, // SI_SPILL_AV352_SAVE
0, // SI_SPILL_AV384_RESTORE
0, // SI_SPILL_AV384_SAVE
0, // SI_SPILL_AV512_RESTORE
0, // SI_SPILL_AV512_SAVE
0, // SI_SPILL_AV64_RESTORE
0, // SI_SPILL_AV64_SAVE
0, // SI_SPILL_AV96_RESTORE
0, // SI_SPILL_AV96_SAVE
0, // SI_SPILL_S1024_RESTORE
0, // SI_SPILL_S1024_SAVE
0, // SI_SPILL_S128_RESTORE
0, // SI_SPILL_S128_SAVE
0, // SI_SPILL_S160_RESTORE
0, // SI_SPILL_S160_SAVE
0, // SI_SPILL_S192_RESTORE
0, // SI_SPILL_S192_SAVE
0, // SI_SPILL_S224_RESTORE
0, // SI_SPILL_S224_SAVE
0, // SI_SPILL_S256_RESTORE
0, // SI_SPILL_S256_SAVE
0, // SI_SPILL_S288_RESTORE
0, // SI_SPILL_S288_SAVE
0, // SI_SPILL_S320_RESTORE
0, // SI_SPILL_S320_SAVE
0, // SI_SPILL_S32_RESTORE
0, // SI_SPILL_S32_SAVE
0, // SI_SPILL_S32_TO_VGPR
0, // SI_SPILL_S352_RESTORE
0, // SI_SPILL_S352_SAVE
0, // SI_SPILL_S384_RESTORE
0, // SI_SPILL_S384_SAVE
0, // SI_SPILL_S512_RESTORE
0, // SI_SPILL_S512_SAVE
0, // SI_SPILL_S64_RESTORE
0, // SI_SPILL_S64_SAVE
0, // SI_SPILL_S96_RESTORE
0, // SI_SPILL_S96_SAVE
0, // SI_SPILL_V1024_RESTORE
0, // SI_SPILL_V1024_SAVE
0,0,0,0,0,0,0,0,0,0, // SI_SPILL
0, // SI_SPILL_V256_RESTORE
0, // SI_SPILL_V256_SAVE
0, // SI_SPILL_V288_RESTORE
0, // SI_SPILL_V288_SAVE
0, // SI_SPILL_V320_RESTORE
0, // SI_SPILL_V320_SAVE
0,0, // SI_SPILL
0, // SI_SPILL_V352_RESTORE
0, // SI_SPILL_V352_SAVE
0, // SI_SPILL_V384_RESTORE
0, // SI_SPILL_V384_SAVE
0, // SI_SPILL_V512_RESTORE
0, // SI_SPILL_V512_SAVE
0,0,0,0, // SI_SPILL
0, // SI_SPILL_WWM_AV32_RESTORE
0, // SI_SPILL_WWM_AV32_SAVE
0,0, // SI_SPILL_WWM
0, // SI_TCRETURN
0, // SI_TCRETURN_CHAIN
0, // SI_TCRETURN_GFX
0, // SI_TCRETURN_GFX_WholeWave
0, // SI_WATERFALL_LOOP
0, // SI_WHOLE_WAVE_FUNC_RETURN
0, // SI_WHOLE_WAVE_FUNC_SETUP
0, // SOFT_WQM
0, // STRICT_WQM
0, // STRICT_WWM
815, // S_ABSDIFF_I32
814, // S_ABS_I32
816, // S_ADDC_U32
826, // S_ADDK_I32
0, // S_ADD_CO_PSEUDO
819, // S_ADD_F16
820, // S_ADD_F32
817, // S_ADD_I32
823, // S_ADD_PC_I64
818, // S_ADD_U32
822, // S_ADD_U64
0, // S_ADD_U64_PSEUDO
828, // S_ALLOC_VGPR
831, // S_ANDN1_SAVEEXEC_B32
832, // S_ANDN1_SAVEEXEC_B64
833, // S_ANDN1_WREXEC_B32
834, // S_ANDN1_WREXEC_B64
835,0, // S_ANDN2_B32
836,0, // S_ANDN2_B64
837, // S_ANDN2_SAVEEXEC_B32
838, // S_ANDN2_SAVEEXEC_B64
839, // S_ANDN2_WREXEC_B32
840, // S_ANDN2_WREXEC_B64
829,0, // S_AND_B32
830,0, // S_AND_B64
841,0, // S_AND_SAVEEXEC_B32
842,0, // S_AND_SAVEEXEC_B64
853, // S_ASHR_I32
854, // S_ASHR_I64
856,856,856,856, // S_ATC_PROBE_BUFFER
855,855,855,855, // S_ATC_PROBE
857,857,857,857,857,857, // S_ATOMIC_ADD
858,858,858,858,858,858, // S_ATOMIC_ADD_X2
859,859,859,859,859,859, // S_ATOMIC_AND
860,860,860,860,860,860, // S_ATOMIC_AND_X2
861,861,861,861,861,861, // S_ATOMIC_CMPSWAP
862,862,862,862,862,862, // S_ATOMIC_CMPSWAP_X2
863,863,863,863,863,863, // S_ATOMIC_DEC
864,864,864,864,864,864, // S_ATOMIC_DEC_X2
865,865,865,865,865,865, // S_ATOMIC_INC
866,866,866,866,866,866, // S_ATOMIC_INC_X2
867,867,867,867,867,867, // S_ATOMIC_OR
868,868,868,868,868,868, // S_ATOMIC_OR_X2
869,869,869,869,869,869, // S_ATOMIC_SMAX
870,870,870,870,870,870, // S_ATOMIC_SMAX_X2
871,871,871,871,871,871, // S_ATOMIC_SMIN
872,872,872,872,872,872, // S_ATOMIC_SMIN_X2
873,873,873,873,873,873, // S_ATOMIC_SUB
874,874,874,874,874,874, // S_ATOMIC_SUB_X2
875,875,875,875,875,875, // S_ATOMIC_SWAP
876,876,876,876,876,876, // S_ATOMIC_SWAP_X2
877,877,877,877,877,877, // S_ATOMIC_UMAX
878,878,878,878,878,878, // S_ATOMIC_UMAX_X2
879,879,879,879,879,879, // S_ATOMIC_UMIN
880,880,880,880,880,880, // S_ATOMIC_UMIN_X2
881,881,881,881,881,881, // S_ATOMIC_XOR
882,882,882,882,882,882, // S_ATOMIC_XOR_X2
883, // S_BARRIER
884, // S_BARRIER_INIT
884, // S_BARRIER_INIT_M0
885, // S_BARRIER_JOIN
885, // S_BARRIER_JOIN_M0
886, // S_BARRIER_LEAVE
887, // S_BARRIER_SIGNAL
888, // S_BARRIER_SIGNAL_ISFIRST
888, // S_BARRIER_SIGNAL_ISFIRST_M0
887, // S_BARRIER_SIGNAL_M0
889, // S_BARRIER_WAIT
890, // S_BCNT0_I32_B32
891, // S_BCNT0_I32_B64
892, // S_BCNT1_I32_B32
893, // S_BCNT1_I32_B64
894, // S_BFE_I32
895, // S_BFE_I64
896, // S_BFE_U32
897, // S_BFE_U64
898, // S_BFM_B32
899, // S_BFM_B64
900, // S_BITCMP0_B32
901, // S_BITCMP0_B64
902, // S_BITCMP1_B32
903, // S_BITCMP1_B64
904, // S_BITREPLICATE_B64_B32
905, // S_BITSET0_B32
906, // S_BITSET0_B64
907, // S_BITSET1_B32
908, // S_BITSET1_B64
909,910, // S_BRANCH
911, // S_BREV_B32
912, // S_BREV_B64
913,913,913,913,913,913, // S_BUFFER_ATOMIC_ADD
914,914,914,914,914,914, // S_BUFFER_ATOMIC_ADD_X2
915,915,915,915,915,915, // S_BUFFER_ATOMIC_AND
916,916,916,916,916,916, // S_BUFFER_ATOMIC_AND_X2
917,917,917,917,917,917, // S_BUFFER_ATOMIC_CMPSWAP
918,918,918,918,918,918, // S_BUFFER_ATOMIC_CMPSWAP_X2
919,919,919,919,919,919, // S_BUFFER_ATOMIC_DEC
920,920,920,920,920,920, // S_BUFFER_ATOMIC_DEC_X2
921,921,921,921,921,921, // S_BUFFER_ATOMIC_INC
922,922,922,922,922,922, // S_BUFFER_ATOMIC_INC_X2
923,923,923,923,923,923, // S_BUFFER_ATOMIC_OR
924,924,924,924,924,924, // S_BUFFER_ATOMIC_OR_X2
925,925,925,925,925,925, // S_BUFFER_ATOMIC_SMAX
926,926,926,926,926,926, // S_BUFFER_ATOMIC_SMAX_X2
927,927,927,927,927,927, // S_BUFFER_ATOMIC_SMIN
928,928,928,928,928,928, // S_BUFFER_ATOMIC_SMIN_X2
929,929,929,929,929,929, // S_BUFFER_ATOMIC_SUB
930,930,930,930,930,930, // S_BUFFER_ATOMIC_SUB_X2
931,931,931,931,931,931, // S_BUFFER_ATOMIC_SWAP
932,932,932,932,932,932, // S_BUFFER_ATOMIC_SWAP_X2
933,933,933,933,933,933, // S_BUFFER_ATOMIC_UMAX
934,934,934,934,934,934, // S_BUFFER_ATOMIC_UMAX_X2
935,935,935,935,935,935, // S_BUFFER_ATOMIC_UMIN
936,936,936,936,936,936, // S_BUFFER_ATOMIC_UMIN_X2
937,937,937,937,937,937, // S_BUFFER_ATOMIC_XOR
938,938,938,938,938,938, // S_BUFFER_ATOMIC_XOR_X2
942,942,942,942,942,942, // S_BUFFER_LOAD_DWORDX16
943,943,943,943,943,943, // S_BUFFER_LOAD_DWORDX2
944,944,4,944,944,4, // S_BUFFER_LOAD_DWORDX3
939,939,939,939,939,939, // S_BUFFER_LOAD_DWORDX4
940,940,940,940,940,940, // S_BUFFER_LOAD_DWORDX8
941,941,941, // S_BUFFER_LOAD_DWORD
950,4,950, // S_BUFFER_LOAD_I16
951,4,951, // S_BUFFER_LOAD_I8
952,4,952, // S_BUFFER_LOAD_U16
953,4,953, // S_BUFFER_LOAD_U8
954, // S_BUFFER_PREFETCH_DATA
956,956,956, // S_BUFFER_STORE_DWORDX2
957,957,957, // S_BUFFER_STORE_DWORDX4
955,955,955, // S_BUFFER_STORE_DWORD
959, // S_CALL_B64
960, // S_CBRANCH_CDBGSYS
961,962, // S_CBRANCH_CDBGSYS_AND_USER
963,964, // S_CBRANCH_CDBGSYS_OR_USER
965, // S_CBRANCH_CDBGSYS
966,967, // S_CBRANCH_CDBGUSER
968,969, // S_CBRANCH_EXECNZ
970,971, // S_CBRANCH_EXECZ
972, // S_CBRANCH_G_FORK
973, // S_CBRANCH_I_FORK
974, // S_CBRANCH_JOIN
975,976, // S_CBRANCH_SCC0
977,978, // S_CBRANCH_SCC1
979,980, // S_CBRANCH_VCCNZ
981,982, // S_CBRANCH_VCCZ
983, // S_CEIL_F16
984, // S_CEIL_F32
985, // S_CLAUSE
992, // S_CMOVK_I32
990, // S_CMOV_B32
991, // S_CMOV_B64
1035, // S_CMPK_EQ_I32
1036, // S_CMPK_EQ_U32
1037, // S_CMPK_GE_I32
1038, // S_CMPK_GE_U32
1039, // S_CMPK_GT_I32
1040, // S_CMPK_GT_U32
1041, // S_CMPK_LE_I32
1042, // S_CMPK_LE_U32
1043, // S_CMPK_LG_I32
1044, // S_CMPK_LG_U32
1045, // S_CMPK_LT_I32
1046, // S_CMPK_LT_U32
993, // S_CMP_EQ_F16
994, // S_CMP_EQ_F32
995, // S_CMP_EQ_I32
996, // S_CMP_EQ_U32
997, // S_CMP_EQ_U64
998, // S_CMP_GE_F16
999, // S_CMP_GE_F32
1000, // S_CMP_GE_I32
1001, // S_CMP_GE_U32
1002, // S_CMP_GT_F16
1003, // S_CMP_GT_F32
1004, // S_CMP_GT_I32
1005, // S_CMP_GT_U32
1006, // S_CMP_LE_F16
1007, // S_CMP_LE_F32
1008, // S_CMP_LE_I32
1009, // S_CMP_LE_U32
1010, // S_CMP_LG_F16
1011, // S_CMP_LG_F32
1012, // S_CMP_LG_I32
1013, // S_CMP_LG_U32
1014, // S_CMP_LG_U64
1015, // S_CMP_LT_F16
1016, // S_CMP_LT_F32
1017, // S_CMP_LT_I32
1018, // S_CMP_LT_U32
1019, // S_CMP_NEQ_F16
1020, // S_CMP_NEQ_F32
1021, // S_CMP_NGE_F16
1022, // S_CMP_NGE_F32
1023, // S_CMP_NGT_F16
1024, // S_CMP_NGT_F32
1025, // S_CMP_NLE_F16
1026, // S_CMP_NLE_F32
1027, // S_CMP_NLG_F16
1028, // S_CMP_NLG_F32
1029, // S_CMP_NLT_F16
1030, // S_CMP_NLT_F32
1031, // S_CMP_O_F16
1032, // S_CMP_O_F32
1033, // S_CMP_U_F16
1034, // S_CMP_U_F32
1047, // S_CODE_END
1048, // S_CSELECT_B32
1049, // S_CSELECT_B64
1052, // S_CVT_F16_F32
1053, // S_CVT_F32_F16
1054, // S_CVT_F32_I32
1055, // S_CVT_F32_U32
1056, // S_CVT_HI_F32_F16
1057, // S_CVT_I32_F32
1058, // S_CVT_PK_RTZ_F16_F32
1059, // S_CVT_U32_F32
1060,1060,1060, // S_DCACHE_DISCARD
1061,1061,1061, // S_DCACHE_DISCARD_X2
1062, // S_DCACHE_INV
1063, // S_DCACHE_INV_VOL
1064, // S_DCACHE_WB
1065, // S_DCACHE_WB_VOL
1066, // S_DECPERFLEVEL
1067, // S_DELAY_ALU
1068, // S_DENORM_MODE
1069, // S_ENDPGM
1070, // S_ENDPGM_ORDERED_PS_DONE
1071, // S_ENDPGM_SAVED
1072, // S_FF0_I32_B32
1073, // S_FF0_I32_B64
1050, // S_FF1_I32_B32
1051, // S_FF1_I32_B64
986, // S_FLBIT_I32
988, // S_FLBIT_I32_B32
989, // S_FLBIT_I32_B64
987, // S_FLBIT_I32_I64
1080, // S_FLOOR_F16
1081, // S_FLOOR_F32
1082, // S_FMAAK_F32
1083, // S_FMAC_F16
1084, // S_FMAC_F32
1085, // S_FMAMK_F32
1087,1087, // S_GETPC_B64
1091,1091, // S_GETREG_B32
1086, // S_GET_BARRIER_STATE
1086, // S_GET_BARRIER_STATE_M0
1088, // S_GET_SHADER_CYCLES_U64
1089, // S_GET_WAVEID_IN_WORKGROUP
1092, // S_GL1_INV
1093, // S_ICACHE_INV
1094, // S_INCPERFLEVEL
3,3,3,3,3,3,3,3,3,3,3,3,3,3, // S_INDIRECT_REG_WRITE_MOVREL_B32
3,3,3,3,3, // S_INDIRECT_REG_WRITE_MOVREL_B64
1210, // S_INST_PREFETCH
0, // S_INVERSE_BALLOT_U32
0, // S_INVERSE_BALLOT_U64
1099,1099,1099,1099,1099,1099, // S_LOAD_DWORDX16
1100,1100,1100,1100,1100,1100, // S_LOAD_DWORDX2
1101,1101,4,1101,1101,4, // S_LOAD_DWORDX3
1096,1096,1096,1096,1096,1096, // S_LOAD_DWORDX4
1097,1097,1097,1097,1097,1097, // S_LOAD_DWORDX8
1098,1098,1098, // S_LOAD_DWORD
1107,4,1107, // S_LOAD_I16
1108,4,1108, // S_LOAD_I8
1109,4,1109, // S_LOAD_U16
1110,4,1110, // S_LOAD_U8
1111, // S_LSHL1_ADD_U32
1112, // S_LSHL2_ADD_U32
1113, // S_LSHL3_ADD_U32
1114, // S_LSHL4_ADD_U32
1115, // S_LSHL_B32
1116, // S_LSHL_B64
1117, // S_LSHR_B32
1118, // S_LSHR_B64
1125, // S_MAXIMUM_F16
1126, // S_MAXIMUM_F32
1122, // S_MAX_F16
1123, // S_MAX_F32
1121, // S_MAX_I32
1124, // S_MAX_U32
1127, // S_MEMREALTIME
1128, // S_MEMTIME
1135, // S_MINIMUM_F16
1136, // S_MINIMUM_F32
1132, // S_MIN_F16
1133, // S_MIN_F32
1131, // S_MIN_I32
1134, // S_MIN_U32
1137, // S_MONITOR_SLEEP
1140, // S_MOVK_I32
1141, // S_MOVRELD_B32
1142, // S_MOVRELD_B64
1145, // S_MOVRELSD_2_B32
1143, // S_MOVRELS_B32
1144, // S_MOVRELS_B64
1138,1138,0, // S_MOV_B32
1139,0,0, // S_MOV_B64
1152, // S_MULK_I32
1146, // S_MUL_F16
1147, // S_MUL_F32
1148, // S_MUL_HI_I32
1149, // S_MUL_HI_U32
1150, // S_MUL_I32
0, // S_MUL_I64_I32_PSEUDO
1151, // S_MUL_U64
0, // S_MUL_U64_U32_PSEUDO
1153, // S_NAND_B32
1154, // S_NAND_B64
1155, // S_NAND_SAVEEXEC_B32
1156, // S_NAND_SAVEEXEC_B64
1157, // S_NOP
1158, // S_NOR_B32
1159, // S_NOR_B64
1160, // S_NOR_SAVEEXEC_B32
1161, // S_NOR_SAVEEXEC_B64
1162, // S_NOT_B32
1163, // S_NOT_B64
1166, // S_ORN1_SAVEEXEC_B32
1167, // S_ORN1_SAVEEXEC_B64
1168, // S_ORN2_B32
1169, // S_ORN2_B64
1170, // S_ORN2_SAVEEXEC_B32
1171, // S_ORN2_SAVEEXEC_B64
1164,0, // S_OR_B32
1165,0, // S_OR_B64
1172, // S_OR_SAVEEXEC_B32
1173, // S_OR_SAVEEXEC_B64
1180, // S_PACK_HH_B32_B16
1181, // S_PACK_HL_B32_B16
1182, // S_PACK_LH_B32_B16
1183, // S_PACK_LL_B32_B16
1184, // S_PREFETCH_DATA
1185, // S_PREFETCH_DATA_PC_REL
1186, // S_PREFETCH_INST
1187, // S_PREFETCH_INST_PC_REL
1188, // S_QUADMASK_B32
1189, // S_QUADMASK_B64
1191, // S_RFE_B64
1192, // S_RFE_RESTORE_B64
1193, // S_RNDNE_F16
1194, // S_RNDNE_F32
1195, // S_ROUND_MODE
1197,1197,1197,1197,1197,1197, // S_SCRATCH_LOAD_DWORDX2
1198,1198,1198,1198,1198,1198, // S_SCRATCH_LOAD_DWORDX4
1196,1196,1196, // S_SCRATCH_LOAD_DWORD
1200,1200,1200, // S_SCRATCH_STORE_DWORDX2
1201,1201,1201, // S_SCRATCH_STORE_DWORDX4
1199,1199,1199, // S_SCRATCH_STORE_DWORD
1202, // S_SENDMSG
1205, // S_SENDMSGHALT
1203,1204, // S_SENDMSG
1213, // S_SETHALT
1214, // S_SETKILL
1211,3, // S_SETPC_B64
1216, // S_SETPRIO
1217, // S_SETPRIO_INC_WG
1218,1218, // S_SETREG_B32
1219,1219, // S_SETREG_IMM32_B32
1220, // S_SETVSKIP
1206, // S_SET_GPR_IDX_IDX
1207, // S_SET_GPR_IDX_MODE
1208, // S_SET_GPR_IDX_OFF
1209, // S_SET_GPR_IDX_ON
1212, // S_SET_VGPR_MSB
1221, // S_SEXT_I32_I16
1222, // S_SEXT_I32_I8
1223, // S_SLEEP
1224, // S_SLEEP_VAR
1226,1226,1226, // S_STORE_DWORDX2
1227,1227,1227, // S_STORE_DWORDX4
1225,1225,1225, // S_STORE_DWORD
1228, // S_SUBB_U32
1237, // S_SUBVECTOR_LOOP_BEGIN
1238, // S_SUBVECTOR_LOOP_END
0, // S_SUB_CO_PSEUDO
1231, // S_SUB_F16
1232, // S_SUB_F32
1229, // S_SUB_I32
1230, // S_SUB_U32
1234, // S_SUB_U64
0, // S_SUB_U64_PSEUDO
1239, // S_SWAPPC_B64
1241, // S_TRAP
1242, // S_TRUNC_F16
1243, // S_TRUNC_F32
1244,1245, // S_TTRACEDATA
0, // S_UADDO_PSEUDO
0, // S_USUBO_PSEUDO
1246, // S_VERSION
1262, // S_WAITCNT
1247, // S_WAITCNT_DEPCTR
1264, // S_WAITCNT_EXPCNT
1265, // S_WAITCNT_LGKMCNT
1266, // S_WAITCNT_VMCNT
1267,3, // S_WAITCNT_VSCNT
0,1, // S_WAITCNT
1248, // S_WAIT_ASYNCCNT
1249,1, // S_WAIT_BVHCNT
1250,1, // S_WAIT_DSCNT
1251, // S_WAIT_EVENT
1252, // S_WAIT_EXPCNT
1253, // S_WAIT_IDLE
1254,1, // S_WAIT_KMCNT
1255, // S_WAIT_LOADCNT
1256, // S_WAIT_LOADCNT_DSCNT
1, // S_WAIT_LOADCNT
1257,1, // S_WAIT_SAMPLECNT
1258, // S_WAIT_STORECNT
1259, // S_WAIT_STORECNT_DSCNT
1, // S_WAIT_STORECNT
1260, // S_WAIT_TENSORCNT
1261,1, // S_WAIT_XCNT
1268, // S_WAKEUP
1269, // S_WAKEUP_BARRIER
1269, // S_WAKEUP_BARRIER_M0
1270, // S_WQM_B32
1271, // S_WQM_B64
1272, // S_XNOR_B32
1273, // S_XNOR_B64
1274, // S_XNOR_SAVEEXEC_B32
1275, // S_XNOR_SAVEEXEC_B64
1276,0, // S_XOR_B32
1277,0, // S_XOR_B64
1278, // S_XOR_SAVEEXEC_B32
1279, // S_XOR_SAVEEXEC_B64
6,1334,1334,1334,1334,1334,1334,1334,1334,6,1334,1334,1334,1334,1334,1334,1334,1334,6,1334,1334,1334,1334,1334, // TBUFFER_LOAD_FORMAT_D16_XYZW
1334,1334,1334,6,1334,1334,1334,1334,1334,1334,1334,1334, // TBUFFER_LOAD_FORMAT_D16_XYZW
6,1333,1333,1333,1333,1333,1333,1333,1333,6,1333,1333,1333,1333,1333,1333,1333,1333,6,1333,1333,1333,1333,1333, // TBUFFER_LOAD_FORMAT_D16_XYZ
1333,1333,1333,6,1333,1333,1333,1333,1333,1333,1333,1333, // TBUFFER_LOAD_FORMAT_D16_XYZ
6,1332,1332,1332,1332,1332,1332,1332,1332,6,1332,1332,1332,1332,1332,1332,1332,1332,6,1332,1332,1332,1332,1332, // TBUFFER_LOAD_FORMAT_D16_XY
1332,1332,1332,6,1332,1332,1332,1332,1332,1332,1332,1332, // TBUFFER_LOAD_FORMAT_D16_XY
6,1331,1331,1331,1331,1331,1331,1331,1331,6,1331,1331,1331,1331,1331,1331,1331,1331,6,1331,1331,1331,1331,1331, // TBUFFER_LOAD_FORMAT_D16_X
1331,1331,1331,6,1331,1331,1331,1331,1331,1331,1331,1331, // TBUFFER_LOAD_FORMAT_D16_X
1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342, // TBUFFER_LOAD_FORMAT_XYZW
1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341, // TBUFFER_LOAD_FORMAT_XYZ
1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340, // TBUFFER_LOAD_FORMAT_XY
1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339, // TBUFFER_LOAD_FORMAT_X
6,1346,1346,1346,1346,1346,1346,1346,1346,6,1346,1346,1346,1346,1346,1346,1346,1346,6,1346,1346,1346,1346,1346, // TBUFFER_STORE_FORMAT_D16_XYZW
1346,1346,1346,6,1346,1346,1346,1346,1346,1346,1346,1346, // TBUFFER_STORE_FORMAT_D16_XYZW
6,1345,1345,1345,1345,1345,1345,1345,1345,6,1345,1345,1345,1345,1345,1345,1345,1345,6,1345,1345,1345,1345,1345, // TBUFFER_STORE_FORMAT_D16_XYZ
1345,1345,1345,6,1345,1345,1345,1345,1345,1345,1345,1345, // TBUFFER_STORE_FORMAT_D16_XYZ
6,1344,1344,1344,1344,1344,1344,1344,1344,6,1344,1344,1344,1344,1344,1344,1344,1344,6,1344,1344,1344,1344,1344, // TBUFFER_STORE_FORMAT_D16_XY
1344,1344,1344,6,1344,1344,1344,1344,1344,1344,1344,1344, // TBUFFER_STORE_FORMAT_D16_XY
6,1343,1343,1343,1343,1343,1343,1343,1343,6,1343,1343,1343,1343,1343,1343,1343,1343,6,1343,1343,1343,1343,1343, // TBUFFER_STORE_FORMAT_D16_X
1343,1343,1343,6,1343,1343,1343,1343,1343,1343,1343,1343, // TBUFFER_STORE_FORMAT_D16_X
1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354, // TBUFFER_STORE_FORMAT_XYZW
1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353, // TBUFFER_STORE_FORMAT_XYZ
1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352, // TBUFFER_STORE_FORMAT_XY
1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351, // TBUFFER_STORE_FORMAT_X
1355, // TENSOR_LOAD_TO_LDS
1355, // TENSOR_LOAD_TO_LDS_D2
1356, // TENSOR_SAVE
1357, // TENSOR_STOP
1358, // TENSOR_STORE_FROM_LDS
1358, // TENSOR_STORE_FROM_LDS_D2
1359, // V_ACCVGPR_MOV_B32
1360, // V_ACCVGPR_READ_B32
1361, // V_ACCVGPR_WRITE_B32
1362,1363, // V_ADD3_U32
1364,1365,1366,1367,1434, // V_ADDC_U32
1370,1371,1369,1373,1426, // V_ADD_CO_U32
1375,1376,1377,5,1375,1376,1377,1378,5,1379,1375,1376,1377,1378,5, // V_ADD_F16
1380,1381,1382,1383,1384, // V_ADD_F32
1385,5,1386,1387,1388,1389, // V_ADD_F64
1404,5,1404,1405,1404,1405, // V_ADD_I16
1406,1407, // V_ADD_I32
1394,1395, // V_ADD_LSHL_U32
1396,1397, // V_ADD_MAX_I32
1398,1399, // V_ADD_MAX_U32
1400,1401, // V_ADD_MIN_I32
1402,1403, // V_ADD_MIN_U32
1408,5,1408,1409,1408,1409, // V_ADD_NC_U16
1419,1420,1421,5,1422, // V_ADD_U16
1410,1411,1412,1413,1414, // V_ADD_U32
0, // V_ADD_U64_PSEUDO
1415,1416,1417,1418, // V_ADD_U64
1435,5,1435,1436,1435,5,1435,1436, // V_ALIGNBIT_B32
1437,5,1437,1438,1437,5,1437,1438, // V_ALIGNBYTE_B32
1439,1440,1439,1440, // V_AND_B16
1441,1442,1443,1444,1445, // V_AND_B32
1446,1447, // V_AND_OR_B32
1456,1457,1458,5,1455,1459,1455,1460,1455,1459, // V_ASHRREV_I16
1461,1462,1463,1464,1465, // V_ASHRREV_I32
1466,1467, // V_ASHRREV_I64
5,1448,1449,5,5, // V_ASHR_I32
1450,5, // V_ASHR_I64
1451,1452, // V_ASHR_PK_I8_I32
1453,1454, // V_ASHR_PK_U8_I32
5,1469,1468,1471,5, // V_BCNT_U32_B32
1472,1473, // V_BFE_I32
1474,1475, // V_BFE_U32
1476,1477, // V_BFI_B32
5,1479,1478,1481,5, // V_BFM_B32
1482,1483,1484,1485,1486, // V_BFREV_B32
1487,5,5,5,1487,1488,1487,1488, // V_BITOP3_B16
1489,1490, // V_BITOP3_B32
1491,1492,1493,5,1491,1492,1493,1494,5,1495,1491,1492,1493,1494,5, // V_CEIL_F16
1496,1497,1498,1499,1500, // V_CEIL_F32
1501,1502,1503,1504, // V_CEIL_F64
1505,1505, // V_CLREXCP
1978,5,1979,5,5,5,5,5,5,5, // V_CMPSX_EQ_F32
1980,1981,5,5, // V_CMPSX_EQ_F64
1982,5,1983,5,5,5,5,5,5,5, // V_CMPSX_F_F32
1984,1985,5,5, // V_CMPSX_F_F64
1986,5,1987,5,5,5,5,5,5,5, // V_CMPSX_GE_F32
1988,1989,5,5, // V_CMPSX_GE_F64
1990,5,1991,5,5,5,5,5,5,5, // V_CMPSX_GT_F32
1992,1993,5,5, // V_CMPSX_GT_F64
1994,5,1995,5,5,5,5,5,5,5, // V_CMPSX_LE_F32
1996,1997,5,5, // V_CMPSX_LE_F64
1998,5,1999,5,5,5,5,5,5,5, // V_CMPSX_LG_F32
2000,2001,5,5, // V_CMPSX_LG_F64
2002,5,2003,5,5,5,5,5,5,5, // V_CMPSX_LT_F32
2004,2005,5,5, // V_CMPSX_LT_F64
2006,5,2007,5,5,5,5,5,5,5, // V_CMPSX_NEQ_F32
2008,2009,5,5, // V_CMPSX_NEQ_F64
2010,5,2011,5,5,5,5,5,5,5, // V_CMPSX_NGE_F32
2012,2013,5,5, // V_CMPSX_NGE_F64
2014,5,2015,5,5,5,5,5,5,5, // V_CMPSX_NGT_F32
2016,2017,5,5, // V_CMPSX_NGT_F64
2018,5,2019,5,5,5,5,5,5,5, // V_CMPSX_NLE_F32
2020,2021,5,5, // V_CMPSX_NLE_F64
2022,5,2023,5,5,5,5,5,5,5, // V_CMPSX_NLG_F32
2024,2025,5,5, // V_CMPSX_NLG_F64
2026,5,2027,5,5,5,5,5,5,5, // V_CMPSX_NLT_F32
2028,2029,5,5, // V_CMPSX_NLT_F64
2030,5,2031,5,5,5,5,5,5,5, // V_CMPSX_O_F32
2032,2033,5,5, // V_CMPSX_O_F64
2034,5,2035,5,5,5,5,5,5,5, // V_CMPSX_TRU_F32
2036,2037,5,5, // V_CMPSX_TRU_F64
2038,5,2039,5,5,5,5,5,5,5, // V_CMPSX_U_F32
2040,2041,5,5, // V_CMPSX_U_F64
1914,5,1915,5,5, // V_CMPS_EQ_F32
1916,1917, // V_CMPS_EQ_F64
1918,5,1919,5,5, // V_CMPS_F_F32
1920,1921, // V_CMPS_F_F64
1922,5,1923,5,5, // V_CMPS_GE_F32
1924,1925, // V_CMPS_GE_F64
1926,5,1927,5,5, // V_CMPS_GT_F32
1928,1929, // V_CMPS_GT_F64
1930,5,1931,5,5, // V_CMPS_LE_F32
1932,1933, // V_CMPS_LE_F64
1934,5,1935,5,5, // V_CMPS_LG_F32
1936,1937, // V_CMPS_LG_F64
1938,5,1939,5,5, // V_CMPS_LT_F32
1940,1941, // V_CMPS_LT_F64
1942,5,1943,5,5, // V_CMPS_NEQ_F32
1944,1945, // V_CMPS_NEQ_F64
1946,5,1947,5,5, // V_CMPS_NGE_F32
1948,1949, // V_CMPS_NGE_F64
1950,5,1951,5,5, // V_CMPS_NGT_F32
1952,1953, // V_CMPS_NGT_F64
1954,5,1955,5,5, // V_CMPS_NLE_F32
1956,1957, // V_CMPS_NLE_F64
1958,5,1959,5,5, // V_CMPS_NLG_F32
1960,1961, // V_CMPS_NLG_F64
1962,5,1963,5,5, // V_CMPS_NLT_F32
1964,1965, // V_CMPS_NLT_F64
1966,5,1967,5,5, // V_CMPS_O_F32
1968,1969, // V_CMPS_O_F64
1970,5,1971,5,5, // V_CMPS_TRU_F32
1972,1973, // V_CMPS_TRU_F64
1974,5,1975,5,5, // V_CMPS_U_F32
1976,1977, // V_CMPS_U_F64
2043,5,2044,5,5,5,5,5,2043,2042,2044,2045,5,5,2043,5,2044,5,2046,2042,5,5,5,5, // V_CMPX_CLASS_F16
2043,2042,2044,2045,5,5, // V_CMPX_CLASS_F16
2048,5,2049,5,2048,2047,2049,2050,2051,2047, // V_CMPX_CLASS_F32
2052,2053,2052,2053, // V_CMPX_CLASS_F64
2055,5,2056,5,5,5,5,5,2055,2054,2056,2057,5,5,2055,5,2056,5,2058,2054,5,5,5,5, // V_CMPX_EQ_F16
2055,2054,2056,2057,5,5, // V_CMPX_EQ_F16
2060,5,2061,5,2060,2059,2061,2062,2063,2059, // V_CMPX_EQ_F32
2064,2065,2064,2065, // V_CMPX_EQ_F64
2067,5,2068,5,5,5,5,5,2067,2066,2068,2069,5,5,2067,5,2068,5,2070,2066,5,5,5,5, // V_CMPX_EQ_I16
2067,2066,2068,2069,5,5, // V_CMPX_EQ_I16
2072,5,2073,5,2072,2071,2073,2074,2075,2071, // V_CMPX_EQ_I32
2076,2077,2076,2077, // V_CMPX_EQ_I64
2079,5,2080,5,5,5,5,5,2079,2078,2080,2081,5,5,2079,5,2080,5,2082,2078,5,5,5,5, // V_CMPX_EQ_U16
2079,2078,2080,2081,5,5, // V_CMPX_EQ_U16
2084,5,2085,5,2084,2083,2085,2086,2087,2083, // V_CMPX_EQ_U32
2088,2089,2088,2089, // V_CMPX_EQ_U64
2091,5,2092,5,5,5,5,5,2091,2090,2092,2093,5,5,2091,5,2092,5,2094,2090,5,5,5,5, // V_CMPX_F_F16
2091,2090,2092,2093,5,5, // V_CMPX_F_F16
2096,5,2097,5,2096,2095,2097,2098,2099,2095, // V_CMPX_F_F32
2100,2101,2100,2101, // V_CMPX_F_F64
2103,5,2104,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,2102,5,5,5,5, // V_CMPX_F_I16
5,5,5,5,5,5, // V_CMPX_F_I16
2107,5,2108,5,2107,2106,2108,2109,2110,2106, // V_CMPX_F_I32
2111,2112,2111,2112, // V_CMPX_F_I64
2114,5,2115,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,2113,5,5,5,5, // V_CMPX_F_U16
5,5,5,5,5,5, // V_CMPX_F_U16
2118,5,2119,5,2118,2117,2119,2120,2121,2117, // V_CMPX_F_U32
2122,2123,2122,2123, // V_CMPX_F_U64
2125,5,2126,5,5,5,5,5,2125,2124,2126,2127,5,5,2125,5,2126,5,2128,2124,5,5,5,5, // V_CMPX_GE_F16
2125,2124,2126,2127,5,5, // V_CMPX_GE_F16
2130,5,2131,5,2130,2129,2131,2132,2133,2129, // V_CMPX_GE_F32
2134,2135,2134,2135, // V_CMPX_GE_F64
2137,5,2138,5,5,5,5,5,2137,2136,2138,2139,5,5,2137,5,2138,5,2140,2136,5,5,5,5, // V_CMPX_GE_I16
2137,2136,2138,2139,5,5, // V_CMPX_GE_I16
2142,5,2143,5,2142,2141,2143,2144,2145,2141, // V_CMPX_GE_I32
2146,2147,2146,2147, // V_CMPX_GE_I64
2149,5,2150,5,5,5,5,5,2149,2148,2150,2151,5,5,2149,5,2150,5,2152,2148,5,5,5,5, // V_CMPX_GE_U16
2149,2148,2150,2151,5,5, // V_CMPX_GE_U16
2154,5,2155,5,2154,2153,2155,2156,2157,2153, // V_CMPX_GE_U32
2158,2159,2158,2159, // V_CMPX_GE_U64
2161,5,2162,5,5,5,5,5,2161,2160,2162,2163,5,5,2161,5,2162,5,2164,2160,5,5,5,5, // V_CMPX_GT_F16
2161,2160,2162,2163,5,5, // V_CMPX_GT_F16
2166,5,2167,5,2166,2165,2167,2168,2169,2165, // V_CMPX_GT_F32
2170,2171,2170,2171, // V_CMPX_GT_F64
2173,5,2174,5,5,5,5,5,2173,2172,2174,2175,5,5,2173,5,2174,5,2176,2172,5,5,5,5, // V_CMPX_GT_I16
2173,2172,2174,2175,5,5, // V_CMPX_GT_I16
2178,5,2179,5,2178,2177,2179,2180,2181,2177, // V_CMPX_GT_I32
2182,2183,2182,2183, // V_CMPX_GT_I64
2185,5,2186,5,5,5,5,5,2185,2184,2186,2187,5,5,2185,5,2186,5,2188,2184,5,5,5,5, // V_CMPX_GT_U16
2185,2184,2186,2187,5,5, // V_CMPX_GT_U16
2190,5,2191,5,2190,2189,2191,2192,2193,2189, // V_CMPX_GT_U32
2194,2195,2194,2195, // V_CMPX_GT_U64
2197,5,2198,5,5,5,5,5,2197,2196,2198,2199,5,5,2197,5,2198,5,2200,2196,5,5,5,5, // V_CMPX_LE_F16
2197,2196,2198,2199,5,5, // V_CMPX_LE_F16
2202,5,2203,5,2202,2201,2203,2204,2205,2201, // V_CMPX_LE_F32
2206,2207,2206,2207, // V_CMPX_LE_F64
2209,5,2210,5,5,5,5,5,2209,2208,2210,2211,5,5,2209,5,2210,5,2212,2208,5,5,5,5, // V_CMPX_LE_I16
2209,2208,2210,2211,5,5, // V_CMPX_LE_I16
2214,5,2215,5,2214,2213,2215,2216,2217,2213, // V_CMPX_LE_I32
2218,2219,2218,2219, // V_CMPX_LE_I64
2221,5,2222,5,5,5,5,5,2221,2220,2222,2223,5,5,2221,5,2222,5,2224,2220,5,5,5,5, // V_CMPX_LE_U16
2221,2220,2222,2223,5,5, // V_CMPX_LE_U16
2226,5,2227,5,2226,2225,2227,2228,2229,2225, // V_CMPX_LE_U32
2230,2231,2230,2231, // V_CMPX_LE_U64
2233,5,2234,5,5,5,5,5,2233,2232,2234,2235,5,5,2233,5,2234,5,2236,2232,5,5,5,5, // V_CMPX_LG_F16
2233,2232,2234,2235,5,5, // V_CMPX_LG_F16
2238,5,2239,5,2238,2237,2239,2240,2241,2237, // V_CMPX_LG_F32
2242,2243,2242,2243, // V_CMPX_LG_F64
2245,5,2246,5,5,5,5,5,2245,2244,2246,2247,5,5,2245,5,2246,5,2248,2244,5,5,5,5, // V_CMPX_LT_F16
2245,2244,2246,2247,5,5, // V_CMPX_LT_F16
2250,5,2251,5,2250,2249,2251,2252,2253,2249, // V_CMPX_LT_F32
2254,2255,2254,2255, // V_CMPX_LT_F64
2257,5,2258,5,5,5,5,5,2257,2256,2258,2259,5,5,2257,5,2258,5,2260,2256,5,5,5,5, // V_CMPX_LT_I16
2257,2256,2258,2259,5,5, // V_CMPX_LT_I16
2262,5,2263,5,2262,2261,2263,2264,2265,2261, // V_CMPX_LT_I32
2266,2267,2266,2267, // V_CMPX_LT_I64
2269,5,2270,5,5,5,5,5,2269,2268,2270,2271,5,5,2269,5,2270,5,2272,2268,5,5,5,5, // V_CMPX_LT_U16
2269,2268,2270,2271,5,5, // V_CMPX_LT_U16
2274,5,2275,5,2274,2273,2275,2276,2277,2273, // V_CMPX_LT_U32
2278,2279,2278,2279, // V_CMPX_LT_U64
2305,5,2306,5,5,5,5,5,2305,2304,2306,2307,5,5,2305,5,2306,5,2308,2304,5,5,5,5, // V_CMPX_NEQ_F16
2305,2304,2306,2307,5,5, // V_CMPX_NEQ_F16
2310,5,2311,5,2310,2309,2311,2312,2313,2309, // V_CMPX_NEQ_F32
2314,2315,2314,2315, // V_CMPX_NEQ_F64
2281,5,2282,5,5,5,5,5,2281,2280,2282,2283,5,5,2281,5,2282,5,2284,2280,5,5,5,5, // V_CMPX_NE_I16
2281,2280,2282,2283,5,5, // V_CMPX_NE_I16
2286,5,2287,5,2286,2285,2287,2288,2289,2285, // V_CMPX_NE_I32
2290,2291,2290,2291, // V_CMPX_NE_I64
2293,5,2294,5,5,5,5,5,2293,2292,2294,2295,5,5,2293,5,2294,5,2296,2292,5,5,5,5, // V_CMPX_NE_U16
2293,2292,2294,2295,5,5, // V_CMPX_NE_U16
2298,5,2299,5,2298,2297,2299,2300,2301,2297, // V_CMPX_NE_U32
2302,2303,2302,2303, // V_CMPX_NE_U64
2317,5,2318,5,5,5,5,5,2317,2316,2318,2319,5,5,2317,5,2318,5,2320,2316,5,5,5,5, // V_CMPX_NGE_F16
2317,2316,2318,2319,5,5, // V_CMPX_NGE_F16
2322,5,2323,5,2322,2321,2323,2324,2325,2321, // V_CMPX_NGE_F32
2326,2327,2326,2327, // V_CMPX_NGE_F64
2329,5,2330,5,5,5,5,5,2329,2328,2330,2331,5,5,2329,5,2330,5,2332,2328,5,5,5,5, // V_CMPX_NGT_F16
2329,2328,2330,2331,5,5, // V_CMPX_NGT_F16
2334,5,2335,5,2334,2333,2335,2336,2337,2333, // V_CMPX_NGT_F32
2338,2339,2338,2339, // V_CMPX_NGT_F64
2341,5,2342,5,5,5,5,5,2341,2340,2342,2343,5,5,2341,5,2342,5,2344,2340,5,5,5,5, // V_CMPX_NLE_F16
2341,2340,2342,2343,5,5, // V_CMPX_NLE_F16
2346,5,2347,5,2346,2345,2347,2348,2349,2345, // V_CMPX_NLE_F32
2350,2351,2350,2351, // V_CMPX_NLE_F64
2353,5,2354,5,5,5,5,5,2353,2352,2354,2355,5,5,2353,5,2354,5,2356,2352,5,5,5,5, // V_CMPX_NLG_F16
2353,2352,2354,2355,5,5, // V_CMPX_NLG_F16
2358,5,2359,5,2358,2357,2359,2360,2361,2357, // V_CMPX_NLG_F32
2362,2363,2362,2363, // V_CMPX_NLG_F64
2365,5,2366,5,5,5,5,5,2365,2364,2366,2367,5,5,2365,5,2366,5,2368,2364,5,5,5,5, // V_CMPX_NLT_F16
2365,2364,2366,2367,5,5, // V_CMPX_NLT_F16
2370,5,2371,5,2370,2369,2371,2372,2373,2369, // V_CMPX_NLT_F32
2374,2375,2374,2375, // V_CMPX_NLT_F64
2377,5,2378,5,5,5,5,5,2377,2376,2378,2379,5,5,2377,5,2378,5,2380,2376,5,5,5,5, // V_CMPX_O_F16
2377,2376,2378,2379,5,5, // V_CMPX_O_F16
2382,5,2383,5,2382,2381,2383,2384,2385,2381, // V_CMPX_O_F32
2386,2387,2386,2387, // V_CMPX_O_F64
2421,5,2422,5,5,5,5,5,2389,2388,2390,2391,5,5,2421,5,2422,5,2423,2420,5,5,5,5, // V_CMPX_TRU_F16
2389,2388,2390,2391,5,5, // V_CMPX_TRU_F16
2425,5,2426,5,2393,2392,2394,2395,2427,2424, // V_CMPX_TRU_F32
2428,2429,2396,2397, // V_CMPX_TRU_F64
2399,5,2400,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,2398,5,5,5,5, // V_CMPX_T_I16
5,5,5,5,5,5, // V_CMPX_T_I16
2403,5,2404,5,2403,2402,2404,2405,2406,2402, // V_CMPX_T_I32
2407,2408,2407,2408, // V_CMPX_T_I64
2410,5,2411,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,2409,5,5,5,5, // V_CMPX_T_U16
5,5,5,5,5,5, // V_CMPX_T_U16
2414,5,2415,5,2414,2413,2415,2416,2417,2413, // V_CMPX_T_U32
2418,2419,2418,2419, // V_CMPX_T_U64
2431,5,2432,5,5,5,5,5,2431,2430,2432,2433,5,5,2431,5,2432,5,2434,2430,5,5,5,5, // V_CMPX_U_F16
2431,2430,2432,2433,5,5, // V_CMPX_U_F16
2436,5,2437,5,2436,2435,2437,2438,2439,2435, // V_CMPX_U_F32
2440,2441,2440,2441, // V_CMPX_U_F64
1515,5,1516,5,1515,1514,1516,1517,5,1514,1515,1514,1516,1517,5, // V_CMP_CLASS_F16
1520,1519,1521,1522,1519, // V_CMP_CLASS_F32
1524,1525, // V_CMP_CLASS_F64
1527,5,1528,5,1527,1526,1528,1529,5,1526,1527,1526,1528,1529,5, // V_CMP_EQ_F16
1532,1531,1533,1534,1531, // V_CMP_EQ_F32
1536,1537, // V_CMP_EQ_F64
1539,5,1540,5,1539,1538,1540,1541,5,1538,1539,1538,1540,1541,5, // V_CMP_EQ_I16
1544,1543,1545,1546,1543, // V_CMP_EQ_I32
1548,1549, // V_CMP_EQ_I64
1551,5,1552,5,1551,1550,1552,1553,5,1550,1551,1550,1552,1553,5, // V_CMP_EQ_U16
1556,1555,1557,1558,1555, // V_CMP_EQ_U32
1560,1561, // V_CMP_EQ_U64
1563,5,1564,5,1563,1562,1564,1565,5,1562,1563,1562,1564,1565,5, // V_CMP_F_F16
1568,1567,1569,1570,1567, // V_CMP_F_F32
1572,1573, // V_CMP_F_F64
1575,5,1576,5,5,5,5,5,5,1574,5,5,5,5,5, // V_CMP_F_I16
1579,1578,1580,1581,1578, // V_CMP_F_I32
1583,1584, // V_CMP_F_I64
1586,5,1587,5,5,5,5,5,5,1585,5,5,5,5,5, // V_CMP_F_U16
1590,1589,1591,1592,1589, // V_CMP_F_U32
1594,1595, // V_CMP_F_U64
1597,5,1598,5,1597,1596,1598,1599,5,1596,1597,1596,1598,1599,5, // V_CMP_GE_F16
1602,1601,1603,1604,1601, // V_CMP_GE_F32
1606,1607, // V_CMP_GE_F64
1609,5,1610,5,1609,1608,1610,1611,5,1608,1609,1608,1610,1611,5, // V_CMP_GE_I16
1614,1613,1615,1616,1613, // V_CMP_GE_I32
1618,1619, // V_CMP_GE_I64
1621,5,1622,5,1621,1620,1622,1623,5,1620,1621,1620,1622,1623,5, // V_CMP_GE_U16
1626,1625,1627,1628,1625, // V_CMP_GE_U32
1630,1631, // V_CMP_GE_U64
1633,5,1634,5,1633,1632,1634,1635,5,1632,1633,1632,1634,1635,5, // V_CMP_GT_F16
1638,1637,1639,1640,1637, // V_CMP_GT_F32
1642,1643, // V_CMP_GT_F64
1645,5,1646,5,1645,1644,1646,1647,5,1644,1645,1644,1646,1647,5, // V_CMP_GT_I16
1650,1649,1651,1652,1649, // V_CMP_GT_I32
1654,1655, // V_CMP_GT_I64
1657,5,1658,5,1657,1656,1658,1659,5,1656,1657,1656,1658,1659,5, // V_CMP_GT_U16
1662,1661,1663,1664,1661, // V_CMP_GT_U32
1666,1667, // V_CMP_GT_U64
1669,5,1670,5,1669,1668,1670,1671,5,1668,1669,1668,1670,1671,5, // V_CMP_LE_F16
1674,1673,1675,1676,1673, // V_CMP_LE_F32
1678,1679, // V_CMP_LE_F64
1681,5,1682,5,1681,1680,1682,1683,5,1680,1681,1680,1682,1683,5, // V_CMP_LE_I16
1686,1685,1687,1688,1685, // V_CMP_LE_I32
1690,1691, // V_CMP_LE_I64
1693,5,1694,5,1693,1692,1694,1695,5,1692,1693,1692,1694,1695,5, // V_CMP_LE_U16
1698,1697,1699,1700,1697, // V_CMP_LE_U32
1702,1703, // V_CMP_LE_U64
1705,5,1706,5,1705,1704,1706,1707,5,1704,1705,1704,1706,1707,5, // V_CMP_LG_F16
1710,1709,1711,1712,1709, // V_CMP_LG_F32
1714,1715, // V_CMP_LG_F64
1717,5,1718,5,1717,1716,1718,1719,5,1716,1717,1716,1718,1719,5, // V_CMP_LT_F16
1722,1721,1723,1724,1721, // V_CMP_LT_F32
1726,1727, // V_CMP_LT_F64
1729,5,1730,5,1729,1728,1730,1731,5,1728,1729,1728,1730,1731,5, // V_CMP_LT_I16
1734,1733,1735,1736,1733, // V_CMP_LT_I32
1738,1739, // V_CMP_LT_I64
1741,5,1742,5,1741,1740,1742,1743,5,1740,1741,1740,1742,1743,5, // V_CMP_LT_U16
1746,1745,1747,1748,1745, // V_CMP_LT_U32
1750,1751, // V_CMP_LT_U64
1777,5,1778,5,1777,1776,1778,1779,5,1776,1777,1776,1778,1779,5, // V_CMP_NEQ_F16
1782,1781,1783,1784,1781, // V_CMP_NEQ_F32
1786,1787, // V_CMP_NEQ_F64
1753,5,1754,5,1753,1752,1754,1755,5,1752,1753,1752,1754,1755,5, // V_CMP_NE_I16
1758,1757,1759,1760,1757, // V_CMP_NE_I32
1762,1763, // V_CMP_NE_I64
1765,5,1766,5,1765,1764,1766,1767,5,1764,1765,1764,1766,1767,5, // V_CMP_NE_U16
1770,1769,1771,1772,1769, // V_CMP_NE_U32
1774,1775, // V_CMP_NE_U64
1789,5,1790,5,1789,1788,1790,1791,5,1788,1789,1788,1790,1791,5, // V_CMP_NGE_F16
1794,1793,1795,1796,1793, // V_CMP_NGE_F32
1798,1799, // V_CMP_NGE_F64
1801,5,1802,5,1801,1800,1802,1803,5,1800,1801,1800,1802,1803,5, // V_CMP_NGT_F16
1806,1805,1807,1808,1805, // V_CMP_NGT_F32
1810,1811, // V_CMP_NGT_F64
1813,5,1814,5,1813,1812,1814,1815,5,1812,1813,1812,1814,1815,5, // V_CMP_NLE_F16
1818,1817,1819,1820,1817, // V_CMP_NLE_F32
1822,1823, // V_CMP_NLE_F64
1825,5,1826,5,1825,1824,1826,1827,5,1824,1825,1824,1826,1827,5, // V_CMP_NLG_F16
1830,1829,1831,1832,1829, // V_CMP_NLG_F32
1834,1835, // V_CMP_NLG_F64
1837,5,1838,5,1837,1836,1838,1839,5,1836,1837,1836,1838,1839,5, // V_CMP_NLT_F16
1842,1841,1843,1844,1841, // V_CMP_NLT_F32
1846,1847, // V_CMP_NLT_F64
1849,5,1850,5,1849,1848,1850,1851,5,1848,1849,1848,1850,1851,5, // V_CMP_O_F16
1854,1853,1855,1856,1853, // V_CMP_O_F32
1858,1859, // V_CMP_O_F64
1893,5,1894,5,1861,1860,1862,1863,5,1892,1861,1860,1862,1863,5, // V_CMP_TRU_F16
1865,1864,1866,1867,1896, // V_CMP_TRU_F32
1868,1869, // V_CMP_TRU_F64
1871,5,1872,5,5,5,5,5,5,1870,5,5,5,5,5, // V_CMP_T_I16
1875,1874,1876,1877,1874, // V_CMP_T_I32
1879,1880, // V_CMP_T_I64
1882,5,1883,5,5,5,5,5,5,1881,5,5,5,5,5, // V_CMP_T_U16
1886,1885,1887,1888,1885, // V_CMP_T_U32
1890,1891, // V_CMP_T_U64
1903,5,1904,5,1903,1902,1904,1905,5,1902,1903,1902,1904,1905,5, // V_CMP_U_F16
1908,1907,1909,1910,1907, // V_CMP_U_F32
1912,1913, // V_CMP_U_F64
5,5,2442,2443,5,5,5,2442,2443,5, // V_CNDMASK_B16
2444,2445,2446,2447,2448, // V_CNDMASK_B32
5, // V_CNDMASK_B64_PSEUDO
5,5,5,5,2449,2450,2451,2452,5,5,2449,2450,2451,2452,5, // V_COS_BF16
2453,2454,2455,5,2453,2454,2455,2456,5,2457,2453,2454,2455,2456,5, // V_COS_F16
2458,2459,2460,2461,2462, // V_COS_F32
2467,2468, // V_CUBEID_F32
2469,2470, // V_CUBEMA_F32
2471,2472, // V_CUBESC_F32
2473,2474, // V_CUBETC_F32
5,5,5,5,2475,2476,2477,2478,5,2475,2476,2477,2478,5, // V_CVT_F16_BF8
2479,2480,2481,5,2479,2480,2481,2482,5,2483,2479,2480,2481,2482,5, // V_CVT_F16_F32
5,5,5,5,2484,2485,2486,2487,5,2484,2485,2486,2487,5, // V_CVT_F16_FP8
2488,2489,2490,5,2488,2489,2490,2491,5,2492,2488,2489,2490,2491,5, // V_CVT_F16_I16
2493,2494,2495,5,2493,2494,2495,2496,5,2497,2493,2494,2495,2496,5, // V_CVT_F16_U16
2498,2499,2500,5,5,5,5,5,5,2498,2499,2500,2501,5,2498,2499,2500,2501,5,2502,5,5,5,5, // V_CVT_F32_BF16
5, // V_CVT_F32_BF16
2503,2504,2505,2506, // V_CVT_F32_BF8_OP_SEL
2503,2504,2505,5,2507, // V_CVT_F32_BF8
2508,2509,2510,5,2508,2509,2510,2511,5,2512,2508,2509,2510,2511,5, // V_CVT_F32_F16
2513,2514,2515,2516, // V_CVT_F32_F64
2517,2518,2519,2520, // V_CVT_F32_FP8_OP_SEL
2517,2518,2519,5,2517,2518,2519,2520,2521, // V_CVT_F32_FP8
2522,2523,2524,2525,2526, // V_CVT_F32_I32
2527,2528,2529,2530,2531, // V_CVT_F32_U32
2532,2533,2534,2535,2536, // V_CVT_F32_UBYTE0
2537,2538,2539,2540,2541, // V_CVT_F32_UBYTE1
2542,2543,2544,2545,2546, // V_CVT_F32_UBYTE2
2547,2548,2549,2550,2551, // V_CVT_F32_UBYTE3
2552,2553,2554,2555, // V_CVT_F64_F32
2556,2557,2558,2559, // V_CVT_F64_I32
2560,2561,2562,2563, // V_CVT_F64_U32
2564,2565,2566,2567,2571, // V_CVT_FLR_I32_F32
2572,2573,2574,5,2572,2573,2574,2575,5,2576,2572,2573,2574,2575,5, // V_CVT_I16_F16
2577,2578,2579,2580,2581, // V_CVT_I32_F32
2582,2583,2584,2585, // V_CVT_I32_F64
5,5,5,5,2586,2587,2588,2589,5,5,2586,2587,2588,2589,5, // V_CVT_I32_I16
2594,2595,2596,5,2594,2595,2596,2597,5,2598,2594,2595,2596,2597,5, // V_CVT_NORM_I16_F16
2599,2600,2601,5,2599,2600,2601,2602,5,2603,2599,2600,2601,2602,5, // V_CVT_NORM_U16_F16
2604,2605,2606,2607,2608, // V_CVT_OFF_F32_I4
2662,2661, // V_CVT_PKACCUM_U8_F32
2664,5,2641,2642,2641,2642, // V_CVT_PKNORM_I16_F16
5,2666,2643,2644,5, // V_CVT_PKNORM_I16_F32
2668,5,2645,2646,2645,2646, // V_CVT_PKNORM_U16_F16
5,2670,2647,2648,5, // V_CVT_PKNORM_U16_F32
2649,2650,2651,2652,2676, // V_CVT_PKRTZ_F16_F32
2609,2610, // V_CVT_PK_BF16_F32
5,5,2611,2612,2611,2612, // V_CVT_PK_BF8_F16
2613,5,2613,2614,2613,2614, // V_CVT_PK_BF8_F32
5,5,5,5,2616,2615,2615,2617,2616,2615,2615,2617, // V_CVT_PK_F16_BF8
2618,2619, // V_CVT_PK_F16_F32
5,5,5,5,2621,2620,2620,2622,2621,2620,2620,2622, // V_CVT_PK_F16_FP8
2623,2624,2625,5,2624,2625,5,2626,2624,2625,5, // V_CVT_PK_F32_BF8
2627,2628,2629,5,2628,2629,5,2630,2628,2629,5, // V_CVT_PK_F32_FP8
5,5,2631,2632,2631,2632, // V_CVT_PK_FP8_F16
2633,5,2633,2634,5,5,2633,2634,2633,2634,2633,2634, // V_CVT_PK_FP8_F32
2635,2636, // V_CVT_PK_I16_F32
5,2638,2637,2640,5, // V_CVT_PK_I16_I32
2653,2654, // V_CVT_PK_U16_F32
5,2656,2655,2658,5, // V_CVT_PK_U16_U32
2659,2660, // V_CVT_PK_U8_F32
2590,2591,2592,2593,2680, // V_CVT_RPI_I32_F32
2696, // V_CVT_SCALEF32_2XPK16_BF6_F32
2697, // V_CVT_SCALEF32_2XPK16_FP6_F32
2698, // V_CVT_SCALEF32_F16_BF8
2699, // V_CVT_SCALEF32_F16_FP8
2700, // V_CVT_SCALEF32_F32_BF8
2701, // V_CVT_SCALEF32_F32_FP8
2702, // V_CVT_SCALEF32_PK16_BF6_BF16
2703, // V_CVT_SCALEF32_PK16_BF6_F16
2704, // V_CVT_SCALEF32_PK16_BF6_F32
2705, // V_CVT_SCALEF32_PK16_FP6_BF16
2706, // V_CVT_SCALEF32_PK16_FP6_F16
2707, // V_CVT_SCALEF32_PK16_FP6_F32
2708, // V_CVT_SCALEF32_PK32_BF16_BF6
2709, // V_CVT_SCALEF32_PK32_BF16_FP6
2710, // V_CVT_SCALEF32_PK32_BF6_BF16
2711, // V_CVT_SCALEF32_PK32_BF6_F16
2712, // V_CVT_SCALEF32_PK32_F16_BF6
2713, // V_CVT_SCALEF32_PK32_F16_FP6
2714, // V_CVT_SCALEF32_PK32_F32_BF6
2715, // V_CVT_SCALEF32_PK32_F32_FP6
2716, // V_CVT_SCALEF32_PK32_FP6_BF16
2717, // V_CVT_SCALEF32_PK32_FP6_F16
2718, // V_CVT_SCALEF32_PK8_BF8_BF16
2719, // V_CVT_SCALEF32_PK8_BF8_F16
2720, // V_CVT_SCALEF32_PK8_BF8_F32
2721, // V_CVT_SCALEF32_PK8_FP4_BF16
2722, // V_CVT_SCALEF32_PK8_FP4_F16
2723, // V_CVT_SCALEF32_PK8_FP4_F32
2724, // V_CVT_SCALEF32_PK8_FP8_BF16
2725, // V_CVT_SCALEF32_PK8_FP8_F16
2726, // V_CVT_SCALEF32_PK8_FP8_F32
2727, // V_CVT_SCALEF32_PK_BF16_BF8
2728, // V_CVT_SCALEF32_PK_BF16_FP4
2729, // V_CVT_SCALEF32_PK_BF16_FP8
2730, // V_CVT_SCALEF32_PK_BF8_BF16
2731, // V_CVT_SCALEF32_PK_BF8_F16
2732, // V_CVT_SCALEF32_PK_BF8_F32
2733, // V_CVT_SCALEF32_PK_F16_BF8
2734, // V_CVT_SCALEF32_PK_F16_FP4
2735, // V_CVT_SCALEF32_PK_F16_FP8
2736,5, // V_CVT_SCALEF32_PK_F32_BF8
2737,5, // V_CVT_SCALEF32_PK_F32_FP4
2738,5, // V_CVT_SCALEF32_PK_F32_FP8
2739, // V_CVT_SCALEF32_PK_FP4_BF16
2740, // V_CVT_SCALEF32_PK_FP4_F16
2741, // V_CVT_SCALEF32_PK_FP4_F32
2742, // V_CVT_SCALEF32_PK_FP8_BF16
2743, // V_CVT_SCALEF32_PK_FP8_F16
2744, // V_CVT_SCALEF32_PK_FP8_F32
2745, // V_CVT_SCALEF32_SR_BF8_BF16
2746, // V_CVT_SCALEF32_SR_BF8_F16
2747, // V_CVT_SCALEF32_SR_BF8_F32
2748, // V_CVT_SCALEF32_SR_FP8_BF16
2749, // V_CVT_SCALEF32_SR_FP8_F16
2750, // V_CVT_SCALEF32_SR_FP8_F32
2751, // V_CVT_SCALEF32_SR_PK16_BF6_BF16
2752, // V_CVT_SCALEF32_SR_PK16_BF6_F16
2753, // V_CVT_SCALEF32_SR_PK16_BF6_F32
2754, // V_CVT_SCALEF32_SR_PK16_FP6_BF16
2755, // V_CVT_SCALEF32_SR_PK16_FP6_F16
2756, // V_CVT_SCALEF32_SR_PK16_FP6_F32
2757, // V_CVT_SCALEF32_SR_PK32_BF6_BF16
2758, // V_CVT_SCALEF32_SR_PK32_BF6_F16
2759, // V_CVT_SCALEF32_SR_PK32_BF6_F32
2760, // V_CVT_SCALEF32_SR_PK32_FP6_BF16
2761, // V_CVT_SCALEF32_SR_PK32_FP6_F16
2762, // V_CVT_SCALEF32_SR_PK32_FP6_F32
2763, // V_CVT_SCALEF32_SR_PK8_BF8_BF16
2764, // V_CVT_SCALEF32_SR_PK8_BF8_F16
2765, // V_CVT_SCALEF32_SR_PK8_BF8_F32
2766, // V_CVT_SCALEF32_SR_PK8_FP4_BF16
2767, // V_CVT_SCALEF32_SR_PK8_FP4_F16
2768, // V_CVT_SCALEF32_SR_PK8_FP4_F32
2769, // V_CVT_SCALEF32_SR_PK8_FP8_BF16
2770, // V_CVT_SCALEF32_SR_PK8_FP8_F16
2771, // V_CVT_SCALEF32_SR_PK8_FP8_F32
2772, // V_CVT_SCALEF32_SR_PK_FP4_BF16
2773, // V_CVT_SCALEF32_SR_PK_FP4_F16
2774, // V_CVT_SCALEF32_SR_PK_FP4_F32
2681, // V_CVT_SCALE_PK16_BF16_BF6
2682, // V_CVT_SCALE_PK16_BF16_FP6
2683, // V_CVT_SCALE_PK16_F16_BF6
2684, // V_CVT_SCALE_PK16_F16_FP6
2685, // V_CVT_SCALE_PK16_F32_BF6
2686, // V_CVT_SCALE_PK16_F32_FP6
2687, // V_CVT_SCALE_PK8_BF16_BF8
2688, // V_CVT_SCALE_PK8_BF16_FP4
2689, // V_CVT_SCALE_PK8_BF16_FP8
2690, // V_CVT_SCALE_PK8_F16_BF8
2691, // V_CVT_SCALE_PK8_F16_FP4
2692, // V_CVT_SCALE_PK8_F16_FP8
2693, // V_CVT_SCALE_PK8_F32_BF8
2694, // V_CVT_SCALE_PK8_F32_FP4
2695, // V_CVT_SCALE_PK8_F32_FP8
2775, // V_CVT_SR_BF16_F32
5,5,2776,2777,2776,2777, // V_CVT_SR_BF8_F16
2778,5,2778,2779, // V_CVT_SR_BF8_F32
2780, // V_CVT_SR_F16_F32
5,5,2781,2782,2781,2782, // V_CVT_SR_FP8_F16
2783,5,2783,2784,2783,2784, // V_CVT_SR_FP8_F32
2785,2786, // V_CVT_SR_PK_BF16_F32
2787,2788, // V_CVT_SR_PK_F16_F32
2789,2790,2791,5,2789,2790,2791,2792,5,2793,2789,2790,2791,2792,5, // V_CVT_U16_F16
2794,2795,2796,2797,2798, // V_CVT_U32_F32
2799,2800,2801,2802, // V_CVT_U32_F64
5,5,5,5,2803,2804,2805,2806,5,5,2803,2804,2805,2806,5, // V_CVT_U32_U16
2812,5,2807,5,2807,2808,2807,2808, // V_DIV_FIXUP_F16
2809, // V_DIV_FIXUP_F32
2810,2811, // V_DIV_FIXUP_F64
2813, // V_DIV_FMAS_F32
2814,2815, // V_DIV_FMAS_F64
2816, // V_DIV_SCALE_F32
2817,2818, // V_DIV_SCALE_F64
5,2832,2833,5, // V_DOT2C_F32_BF16
2830,2829,2837,5, // V_DOT2C_F32_F16
5,2839,2840, // V_DOT2C_I32_I16
5,5,2819,2820,2819,2820, // V_DOT2_BF16_BF16
5,5,2821,2822,2821,2822, // V_DOT2_F16_F16
2823,2824, // V_DOT2_F32_BF16
2825,2826, // V_DOT2_F32_F16
2827, // V_DOT2_I32_I16
2828, // V_DOT2_U32_U16
2853,2852,2855, // V_DOT4C_I32_I8
2841,2842, // V_DOT4_F32_BF8_BF8
2843,2844, // V_DOT4_F32_BF8_FP8
2845,2846, // V_DOT4_F32_FP8_BF8
2847,2848, // V_DOT4_F32_FP8_FP8
2849, // V_DOT4_I32_I8
2850, // V_DOT4_I32_IU8
2851, // V_DOT4_U32_U8
2859,2860,2861, // V_DOT8C_I32_I4
2856, // V_DOT8_I32_I4
2857, // V_DOT8_I32_IU4
2858, // V_DOT8_U32_U4
5,5,5,5,2893,2894,2895,2896,5,5,2893,2894,2895,2896,5, // V_EXP_BF16
2897,2898,2899,5,2897,2898,2899,2900,5,2901,2897,2898,2899,2900,5, // V_EXP_F16
2902,2903,2904,2905,2906, // V_EXP_F32
2907,2908,2909,5,2910, // V_EXP_LEGACY_F32
1506,1507,1508,1509,2914, // V_FFBH_I32
1510,1511,1512,1513,2918, // V_FFBH_U32
2463,2464,2465,2466,2922, // V_FFBL_B32
2923,2924,2925,5,2923,2924,2925,2926,5,2927,2923,2924,2925,2926,5, // V_FLOOR_F16
2928,2929,2930,2931,2932, // V_FLOOR_F32
2933,2934,2935,2936, // V_FLOOR_F64
2958,2958,2958, // V_FMAAK_F16
2959, // V_FMAAK_F32
2960, // V_FMAAK_F64
2963,2964,2965,5,2963,2964,2965,2966,5,5,2963,2964,2965,2966,5, // V_FMAC_F16
2967,2968,2969,2970,2971, // V_FMAC_F32
2972,2973,2974,2975, // V_FMAC_F64
2961,2962,5,5, // V_FMAC_LEGACY_F32
2978,2978,2978, // V_FMAMK_F16
2979, // V_FMAMK_F32
2980, // V_FMAMK_F64
2944,5,2938,5,2938,2939,2938,2939, // V_FMA_F16
2940,2941, // V_FMA_F32
2942,2943, // V_FMA_F64
2937,5, // V_FMA_LEGACY_F32
2950,2951, // V_FMA_MIXHI_BF16
2952,2953, // V_FMA_MIXHI_F16
2954,2955, // V_FMA_MIXLO_BF16
2956,2957, // V_FMA_MIXLO_F16
5,5, // V_FMA_MIX_BF16
5,5, // V_FMA_MIX_F16
2946, // V_FMA_MIX_F32
2947,2948, // V_FMA_MIX_F32_BF16
2949, // V_FMA_MIX_F32
2981,2982,2983,5,2981,2982,2983,2984,5,2985,2981,2982,2983,2984,5, // V_FRACT_F16
2986,2987,2988,2989,2990, // V_FRACT_F32
2991,2992,2993,2994, // V_FRACT_F64
2995,2996,2997,5,2995,2996,2997,2998,5,2999,2995,2996,2997,2998,5, // V_FREXP_EXP_I16_F16
3000,3001,3002,3003,3004, // V_FREXP_EXP_I32_F32
3005,3006,3007,3008, // V_FREXP_EXP_I32_F64
3009,3010,3011,5,3009,3010,3011,3012,5,3013,3009,3010,3011,3012,5, // V_FREXP_MANT_F16
3014,3015,3016,3017,3018, // V_FREXP_MANT_F32
3019,3020,3021,3022, // V_FREXP_MANT_F64
0,0,0,0,0,0,0,0,0,0,0,0,0,0, // V_INDIRECT_REG_READ_GPR_IDX_B32
0,0,0,0,0,0,0,0,0,0,0,0,0,0, // V_INDIRECT_REG_WRITE_GPR_IDX_B32
5,5,5,5,5,5,5,5,5,5,5,5,5,5, // V_INDIRECT_REG_WRITE_MOVREL_B32
3024,3025, // V_INTERP_MOV_F32
3026,3026, // V_INTERP_P10_F16_F32
3027, // V_INTERP_P10_F32
3028,3028, // V_INTERP_P10_RTZ_F16_F32
3031, // V_INTERP_P1LL_F16
3032, // V_INTERP_P1LV_F16
3029, // V_INTERP_P1_F32
3029, // V_INTERP_P1_F32_16bank
3030, // V_INTERP_P1_F32
3033, // V_INTERP_P2_F16
3034,3034, // V_INTERP_P2_F16_F32
3033, // V_INTERP_P2_F16
3036,3035,3035, // V_INTERP_P2_F32
3039,3039, // V_INTERP_P2_RTZ_F16_F32
3040,3041,3042,5,3040,3041,3042,3043,5,3044,3040,3041,3042,3043,5, // V_LDEXP_F16
5,3046,3045,3048,5, // V_LDEXP_F32
3049,3050, // V_LDEXP_F64
3051,3052, // V_LERP_U8
5,5,5,5,3053,3054,3055,3056,5,5,3053,3054,3055,3056,5, // V_LOG_BF16
5,3057,3058,5,5, // V_LOG_CLAMP_F32
3059,3060,3061,5,3059,3060,3061,3062,5,3063,3059,3060,3061,3062,5, // V_LOG_F16
3064,3065,3066,3067,3068, // V_LOG_F32
3069,3070,3071,5,3072, // V_LOG_LEGACY_F32
3083,3084,3085,5,3082,3086,3082,3087,3082,3086, // V_LSHLREV_B16
3088,3089,3090,3091,3092, // V_LSHLREV_B32
3093,5,3094,3095,3096,3097, // V_LSHLREV_B64
3073,3074, // V_LSHL_ADD_U32
3075,3076, // V_LSHL_ADD_U64
5,3077,3078,5,5, // V_LSHL_B32
3079,5, // V_LSHL_B64
3080,3081, // V_LSHL_OR_B32
3102,3103,3104,5,3101,3105,3101,3106,3101,3105, // V_LSHRREV_B16
3107,3108,3109,3110,3111, // V_LSHRREV_B32
3112,3113, // V_LSHRREV_B64
5,3098,3099,5,5, // V_LSHR_B32
3100,5, // V_LSHR_B64
3114,3115,3116,5,3117, // V_MAC_F16
3118,3119,3120,5,3121, // V_MAC_F32
3122,3123,5,5, // V_MAC_LEGACY_F32
3157, // V_MADAK_F16
3158, // V_MADAK_F32
3159, // V_MADMK_F16
3160, // V_MADMK_F32
3137,5,3128,5, // V_MAD_F16
3129,5, // V_MAD_F32
3139,5,3130,5,3130,3131,3130,3131, // V_MAD_I16
3132,5,3132,3133,3132,3133, // V_MAD_I32_I16
3134,3135, // V_MAD_I32_I24
3124,3125,3124, // V_MAD_I64_I32
3138,5, // V_MAD_LEGACY_F32
3142,5, // V_MAD_MIXHI_F16
3143,5, // V_MAD_MIXLO_F16
3141,5, // V_MAD_MIX_F32
3144,3145, // V_MAD_NC_I64_I32
3146,3147, // V_MAD_NC_U64_U32
3140,5,3148,5,3148,3149,3148,3149, // V_MAD_U16
3152,5,3152,3153,3152,3153, // V_MAD_U32_U16
3154,3155, // V_MAD_U32_U24
3150,3151, // V_MAD_U32
3126,3127,3126, // V_MAD_U64_U32
3161,5,3169,3170,3169,3170, // V_MAX3_F16
3171,3172, // V_MAX3_F32
3165,5,3165,3166,3165,3166, // V_MAX3_I16
3167,3168, // V_MAX3_I32
3173,5,3173,3174,3173,3174, // V_MAX3_U16
3175,3176, // V_MAX3_U32
5,5,3228,3229,3228,3229, // V_MAXIMUM3_F16
3230,3231, // V_MAXIMUM3_F32
5,5,3238,3239,3238,3239, // V_MAXIMUMMINIMUM_F16
3240,3241, // V_MAXIMUMMINIMUM_F32
5,5,3232,3233,3232,3233, // V_MAXIMUM_F16
3234,3235, // V_MAXIMUM_F32
3236,3237, // V_MAXIMUM_F64
5,5,3248,3249,3248,3249, // V_MAXMIN_F16
3250,3251, // V_MAXMIN_F32
3246,3247, // V_MAXMIN_I32
3252,3253, // V_MAXMIN_U32
5,5, // V_MAX_BF16_PSEUDO
3177,3178,3179,5,3203,3204,3205,3206,5,3181,3203,3204,3205,3206,5, // V_MAX_F16
3207,3208,3209,3210,3186, // V_MAX_F32
3187,5, // V_MAX_F64
3189,3190,3191,5,3188,3192,3188,3193,3188,3192, // V_MAX_I16
3194,3195,3196,3197,3198, // V_MAX_I32
3199,3200, // V_MAX_I64
5,3201,3202,5,5, // V_MAX_LEGACY_F32
3211,3212,3213,3214, // V_MAX_NUM_F64
3216,3217,3218,5,3215,3219,3215,3220,3215,3219, // V_MAX_U16
3221,3222,3223,3224,3225, // V_MAX_U32
3226,3227, // V_MAX_U64
5,3255,3254,3257,5, // V_MBCNT_HI_U32_B32
5,3259,3258,3261,5, // V_MBCNT_LO_U32_B32
3262,5,3270,3271,3270,3271, // V_MED3_F16
3272,3273, // V_MED3_F32
3266,5,3266,3267,3266,3267, // V_MED3_I16
3268,3269, // V_MED3_I32
3274,5,3274,3275,3274,3275, // V_MED3_U16
3276,3277, // V_MED3_U32
3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278, // V_MFMA_F32_16X16X128_F8F6F4
3279,3279, // V_MFMA_F32_16X16X16BF16_1K
3280,3280, // V_MFMA_F32_16X16X16F16
3283,3283,3283,3283, // V_MFMA_F32_16X16X1F32
3285,3285,3285,3285, // V_MFMA_F32_16X16X2BF16
3286,3286, // V_MFMA_F32_16X16X32_BF16
3287,3287, // V_MFMA_F32_16X16X32_BF8_BF8
3288,3288, // V_MFMA_F32_16X16X32_BF8_FP8
3289,3289, // V_MFMA_F32_16X16X32_F16
3290,3290, // V_MFMA_F32_16X16X32_FP8_BF8
3291,3291, // V_MFMA_F32_16X16X32_FP8_FP8
3292,3292,3292,3292, // V_MFMA_F32_16X16X4BF16_1K
3293,3293,3293,3293, // V_MFMA_F32_16X16X4F16
3294,3294, // V_MFMA_F32_16X16X4F32
3299,3299, // V_MFMA_F32_16X16X8BF16
3298,3298, // V_MFMA_F32_16X16X8XF32
3300,3300,3300,3300, // V_MFMA_F32_32X32X16_BF16
3301,3301,3301,3301, // V_MFMA_F32_32X32X16_BF8_BF8
3302,3302,3302,3302, // V_MFMA_F32_32X32X16_BF8_FP8
3303,3303,3303,3303, // V_MFMA_F32_32X32X16_F16
3304,3304,3304,3304, // V_MFMA_F32_32X32X16_FP8_BF8
3305,3305,3305,3305, // V_MFMA_F32_32X32X16_FP8_FP8
3306,3306,3306,3306, // V_MFMA_F32_32X32X1F32
3309,3309,3309,3309, // V_MFMA_F32_32X32X2BF16
3308,3308,3308,3308, // V_MFMA_F32_32X32X2F32
3311,3311,3311,3311, // V_MFMA_F32_32X32X4BF16_1K
3314,3314,3314,3314, // V_MFMA_F32_32X32X4BF16
3312,3312,3312,3312, // V_MFMA_F32_32X32X4F16
3313,3313,3313,3313, // V_MFMA_F32_32X32X4XF32
3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317, // V_MFMA_F32_32X32X64_F8F6F4
3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317, // V_MFMA_F32_32X32X64_F8F6F4
3318,3318,3318,3318, // V_MFMA_F32_32X32X8BF16_1K
3319,3319,3319,3319, // V_MFMA_F32_32X32X8F16
3322,3322, // V_MFMA_F32_4X4X1F32
3324,3324, // V_MFMA_F32_4X4X2BF16
3325,3325, // V_MFMA_F32_4X4X4BF16_1K
3326,3326, // V_MFMA_F32_4X4X4F16
3329,3329,3329,3329, // V_MFMA_F64_16X16X4F64
3331,3331, // V_MFMA_F64_4X4X4F64
3333,3333, // V_MFMA_I32_16X16X16I8
3334,3334, // V_MFMA_I32_16X16X32I8
3335,3335,3335,3335, // V_MFMA_I32_16X16X4I8
3337,3337, // V_MFMA_I32_16X16X64_I8
3338,3338,3338,3338, // V_MFMA_I32_32X32X16I8
3339,3339,3339,3339, // V_MFMA_I32_32X32X32_I8
3340,3340,3340,3340, // V_MFMA_I32_32X32X4I8
3342,3342,3342,3342, // V_MFMA_I32_32X32X8I8
3343,3343, // V_MFMA_I32_4X4X4I8
3345, // V_MFMA_LD_SCALE_B32
3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346, // V_MFMA_SCALE_F32_16X16X128_F8F6F4
3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347, // V_MFMA_SCALE_F32_32X32X64_F8F6F4
3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347, // V_MFMA_SCALE_F32_32X32X64_F8F6F4
3348,5,3356,3357,3356,3357, // V_MIN3_F16
3358,3359, // V_MIN3_F32
3352,5,3352,3353,3352,3353, // V_MIN3_I16
3354,3355, // V_MIN3_I32
3360,5,3360,3361,3360,3361, // V_MIN3_U16
3362,3363, // V_MIN3_U32
5,5,3415,3416,3415,3416, // V_MINIMUM3_F16
3417,3418, // V_MINIMUM3_F32
5,5,3425,3426,3425,3426, // V_MINIMUMMAXIMUM_F16
3427,3428, // V_MINIMUMMAXIMUM_F32
5,5,3419,3420,3419,3420, // V_MINIMUM_F16
3421,3422, // V_MINIMUM_F32
3423,3424, // V_MINIMUM_F64
5,5,3435,3436,3435,3436, // V_MINMAX_F16
3437,3438, // V_MINMAX_F32
3433,3434, // V_MINMAX_I32
3439,3440, // V_MINMAX_U32
3364,3365,3366,5,3390,3391,3392,3393,5,3368,3390,3391,3392,3393,5, // V_MIN_F16
3394,3395,3396,3397,3373, // V_MIN_F32
3374,5, // V_MIN_F64
3376,3377,3378,5,3375,3379,3375,3380,3375,3379, // V_MIN_I16
3381,3382,3383,3384,3385, // V_MIN_I32
3386,3387, // V_MIN_I64
5,3388,3389,5,5, // V_MIN_LEGACY_F32
3398,3399,3400,3401, // V_MIN_NUM_F64
3403,3404,3405,5,3402,3406,3402,3407,3402,3406, // V_MIN_U16
3408,3409,3410,3411,3412, // V_MIN_U32
3413,3414, // V_MIN_U64
3454,3455,3456,3457,3458, // V_MOVRELD_B32
3464,3465,3466,3467,3468, // V_MOVRELSD_2_B32
3469,3470,3471,3472,3473, // V_MOVRELSD_B32
3459,3460,3461,3462,3463, // V_MOVRELS_B32
5,5,5,5,5,5,5,5,5,5,3441,3442,3443,3444,5, // V_MOV_B16
3445,3446,3447,3448,5,5,3449, // V_MOV_B32
0, // V_MOV_B64_DPP_PSEUDO
5, // V_MOV_B64_PSEUDO
3450,3451,3452,3453, // V_MOV_B64
3474, // V_MQSAD_PK_U16_U8
3475, // V_MQSAD_U32_U8
3476,3477, // V_MSAD_U8
3537,3538, // V_MULLIT_F32
3482,3483,3484,5,3482,3483,3484,3485,5,3486,3482,3483,3484,3485,5, // V_MUL_F16
3487,3488,3489,3490,3491, // V_MUL_F32
3492,5,3493,3494,3495,3496, // V_MUL_F64
3499,3500,3501,3502,3503, // V_MUL_HI_I32_I24
3497,3498, // V_MUL_HI_I32
3506,3507,3508,3509,3510, // V_MUL_HI_U32_U24
3504,3505, // V_MUL_HI_U32
3511,3512,3513,3514,3515, // V_MUL_I32_I24
3478,3479,3480,3481,3520, // V_MUL_LEGACY_F32
3521,5, // V_MUL_LO_I32
3523,3524,3525,5,3522,3526,3522,3527,3522,3526, // V_MUL_LO_U16
3528,3529, // V_MUL_LO_U32
3530,3531,3532,3533,3534, // V_MUL_U32_U24
5,3535,3536,5, // V_MUL_U64
3539,3539,3539,3539, // V_NOP
5,5,5,5,3540,3541,3542,3543,5,5,3540,3541,3542,3543,5, // V_NOT_B16
3544,3545,3546,3547,3548, // V_NOT_B32
3549,3550, // V_OR3_B32
3551,3552,3551,3552, // V_OR_B16
3553,3554,3555,3556,3557, // V_OR_B32
3558,5,3558,3559,3558,3559, // V_PACK_B32_F16
3565, // V_PERMLANE16_B32
3566,3567, // V_PERMLANE16_SWAP_B32
3568, // V_PERMLANE16_VAR_B32
3569,3570, // V_PERMLANE32_SWAP_B32
3571, // V_PERMLANE64_B32
3577, // V_PERMLANEX16_B32
3578, // V_PERMLANEX16_VAR_B32
3572, // V_PERMLANE_BCAST_B32
3573, // V_PERMLANE_DOWN_B32
3574, // V_PERMLANE_IDX_GEN_B32
3575, // V_PERMLANE_UP_B32
3576, // V_PERMLANE_XOR_B32
3560,3561, // V_PERM_B32
3562, // V_PERM_PK16_B4_U4
3563, // V_PERM_PK16_B6_U4
3564, // V_PERM_PK16_B8_U4
3579,3579, // V_PIPEFLUSH
3580, // V_PK_ADD_BF16
3581, // V_PK_ADD_F16
3582, // V_PK_ADD_F32
3583, // V_PK_ADD_I16
3584, // V_PK_ADD_MAX_I16
3585, // V_PK_ADD_MAX_U16
3586, // V_PK_ADD_MIN_I16
3587, // V_PK_ADD_MIN_U16
3588, // V_PK_ADD_U16
3589, // V_PK_ASHRREV_I16
3594,3593,3596,5,3597, // V_PK_FMAC_F16
3590, // V_PK_FMA_BF16
3591, // V_PK_FMA_F16
3592, // V_PK_FMA_F32
3598, // V_PK_LSHLREV_B16
3599, // V_PK_LSHRREV_B16
3600, // V_PK_MAD_I16
3601, // V_PK_MAD_U16
3602, // V_PK_MAX3_I16
3603, // V_PK_MAX3_NUM_F16
3604, // V_PK_MAX3_U16
3610, // V_PK_MAXIMUM3_F16
3611, // V_PK_MAXIMUM_F16
3608, // V_PK_MAX_F16
3606, // V_PK_MAX_I16
3607, // V_PK_MAX_NUM_BF16
3609, // V_PK_MAX_U16
3612, // V_PK_MIN3_I16
3613, // V_PK_MIN3_NUM_F16
3614, // V_PK_MIN3_U16
3620, // V_PK_MINIMUM3_F16
3621, // V_PK_MINIMUM_F16
3618, // V_PK_MIN_F16
3616, // V_PK_MIN_I16
3617, // V_PK_MIN_NUM_BF16
3619, // V_PK_MIN_U16
3622, // V_PK_MOV_B32
3623, // V_PK_MUL_BF16
3624, // V_PK_MUL_F16
3625, // V_PK_MUL_F32
3626, // V_PK_MUL_LO_U16
3627, // V_PK_SUB_I16
3628, // V_PK_SUB_U16
3629,3630,3631,3632,3633, // V_PRNG_B32
3634, // V_QSAD_PK_U16_U8
5,5,5,5,3635,3636,3637,3638,5,5,3635,3636,3637,3638,5, // V_RCP_BF16
5,3639,3640,5,5, // V_RCP_CLAMP_F32
5,3641,3642,5, // V_RCP_CLAMP_F64
3643,3644,3645,5,3643,3644,3645,3646,5,3647,3643,3644,3645,3646,5, // V_RCP_F16
3648,3649,3650,3651,3652, // V_RCP_F32
3653,3654,3655, // V_RCP_F64
3656,3657,3658,3659,3660, // V_RCP_IFLAG_F32
5,3661,3662,5,5, // V_RCP_LEGACY_F32
3663, // V_READFIRSTLANE_B32
3664, // V_READLANE_B32
3665,3666,3667,5,3665,3666,3667,3668,5,3669,3665,3666,3667,3668,5, // V_RNDNE_F16
3670,3671,3672,3673,3674, // V_RNDNE_F32
3675,3676,3677,3678, // V_RNDNE_F64
5,5,5,5,3679,3680,3681,3682,5,5,3679,3680,3681,3682,5, // V_RSQ_BF16
5,3683,3684,5,5, // V_RSQ_CLAMP_F32
5,3685,3686,5, // V_RSQ_CLAMP_F64
3687,3688,3689,5,3687,3688,3689,3690,5,3691,3687,3688,3689,3690,5, // V_RSQ_F16
3692,3693,3694,3695,3696, // V_RSQ_F32
3697,3698,3699, // V_RSQ_F64
5,3700,3701,5,5, // V_RSQ_LEGACY_F32
3712,3713, // V_SAD_HI_U8
3714,3715, // V_SAD_U16
3716,3717, // V_SAD_U32
3718,3719, // V_SAD_U8
5,5,5,5,3720,3721,3722,3723,5,5,3720,3721,3722,3723,5, // V_SAT_PK4_I4_I8
5,5,5,5,3724,3725,3726,3727,5,5,3724,3725,3726,3727,5, // V_SAT_PK4_U4_U8
3728,3729,3730,5,3728,3729,3730,3731,5,3732,3728,3729,3730,3731,5, // V_SAT_PK_U8_I16
3733,3734,3735,5,3736, // V_SCREEN_PARTITION_4SE_B32
5, // V_SET_INACTIVE_B32
5,5,5,5,3737,3738,3739,3740,5,5,3737,3738,3739,3740,5, // V_SIN_BF16
3741,3742,3743,5,3741,3742,3743,3744,5,3745,3741,3742,3743,3744,5, // V_SIN_F16
3746,3747,3748,3749,3750, // V_SIN_F32
3751, // V_SMFMAC_F32_16X16X128_BF8_BF8
3752, // V_SMFMAC_F32_16X16X128_BF8_FP8
3753, // V_SMFMAC_F32_16X16X128_FP8_BF8
3754, // V_SMFMAC_F32_16X16X128_FP8_FP8
3755, // V_SMFMAC_F32_16X16X32_BF16
3756, // V_SMFMAC_F32_16X16X32_F16
3757, // V_SMFMAC_F32_16X16X64_BF16
3758, // V_SMFMAC_F32_16X16X64_BF8_BF8
3759, // V_SMFMAC_F32_16X16X64_BF8_FP8
3760, // V_SMFMAC_F32_16X16X64_F16
3761, // V_SMFMAC_F32_16X16X64_FP8_BF8
3762, // V_SMFMAC_F32_16X16X64_FP8_FP8
3763, // V_SMFMAC_F32_32X32X16_BF16
3764, // V_SMFMAC_F32_32X32X16_F16
3765, // V_SMFMAC_F32_32X32X32_BF16
3766, // V_SMFMAC_F32_32X32X32_BF8_BF8
3767, // V_SMFMAC_F32_32X32X32_BF8_FP8
3768, // V_SMFMAC_F32_32X32X32_F16
3769, // V_SMFMAC_F32_32X32X32_FP8_BF8
3770, // V_SMFMAC_F32_32X32X32_FP8_FP8
3771, // V_SMFMAC_F32_32X32X64_BF8_BF8
3772, // V_SMFMAC_F32_32X32X64_BF8_FP8
3773, // V_SMFMAC_F32_32X32X64_FP8_BF8
3774, // V_SMFMAC_F32_32X32X64_FP8_FP8
3775, // V_SMFMAC_I32_16X16X128_I8
3776, // V_SMFMAC_I32_16X16X64_I8
3777, // V_SMFMAC_I32_32X32X32_I8
3778, // V_SMFMAC_I32_32X32X64_I8
5,5,5,5,3779,3780,3781,3782,5,5,3779,3780,3781,3782,5, // V_SQRT_BF16
3783,3784,3785,5,3783,3784,3785,3786,5,3787,3783,3784,3785,3786,5, // V_SQRT_F16
3788,3789,3790,3791,3792, // V_SQRT_F32
3793,3794,3795, // V_SQRT_F64
3860,3861,3862,3863,3859, // V_SUBBREV_U32
3796,3797,3798,3799,3851, // V_SUBB_U32
3866,3867,3865,3869,3895, // V_SUBREV_CO_U32
3871,3872,3873,5,3871,3872,3873,3874,5,3875,3871,3872,3873,3874,5, // V_SUBREV_F16
3876,3877,3878,3879,3880, // V_SUBREV_F32
3888,3889,3890,5,3891, // V_SUBREV_U16
3883,3884,3885,3886,3887, // V_SUBREV_U32
3802,3803,3801,3805,3843, // V_SUB_CO_U32
3807,3808,3809,5,3807,3808,3809,3810,5,3811,3807,3808,3809,3810,5, // V_SUB_F16
3812,3813,3814,3815,3816, // V_SUB_F32
3821,5,3821,3822,3821,3822, // V_SUB_I16
3823,3824, // V_SUB_I32
3825,5,3825,3826,3825,3826, // V_SUB_NC_U16
3836,3837,3838,5,3839, // V_SUB_U16
3827,3828,3829,3830,3831, // V_SUB_U32
0, // V_SUB_U64_PSEUDO
3832,3833,3834,3835, // V_SUB_U64
3898, // V_SWAPREL_B32
3896, // V_SWAP_B16
3897, // V_SWAP_B32
3901, // V_SWMMAC_BF16F32_16X16X64_BF16
3899,3899, // V_SWMMAC_BF16_16X16X32_BF16
3900, // V_SWMMAC_BF16_16X16X64_BF16
3902, // V_SWMMAC_F16_16X16X128_BF8_BF8
3903, // V_SWMMAC_F16_16X16X128_BF8_FP8
3904, // V_SWMMAC_F16_16X16X128_FP8_BF8
3905, // V_SWMMAC_F16_16X16X128_FP8_FP8
3906,3906, // V_SWMMAC_F16_16X16X32_F16
3907, // V_SWMMAC_F16_16X16X64_F16
3908, // V_SWMMAC_F32_16X16X128_BF8_BF8
3909, // V_SWMMAC_F32_16X16X128_BF8_FP8
3910, // V_SWMMAC_F32_16X16X128_FP8_BF8
3911, // V_SWMMAC_F32_16X16X128_FP8_FP8
3912,3912, // V_SWMMAC_F32_16X16X32_BF16
3913,3913, // V_SWMMAC_F32_16X16X32_BF8_BF8
3914,3914, // V_SWMMAC_F32_16X16X32_BF8_FP8
3915,3915, // V_SWMMAC_F32_16X16X32_F16
3916,3916, // V_SWMMAC_F32_16X16X32_FP8_BF8
3917,3917, // V_SWMMAC_F32_16X16X32_FP8_FP8
3918, // V_SWMMAC_F32_16X16X64_BF16
3919, // V_SWMMAC_F32_16X16X64_F16
3920, // V_SWMMAC_I32_16X16X128_IU8
3921,3921, // V_SWMMAC_I32_16X16X32_IU4
3922,3922, // V_SWMMAC_I32_16X16X32_IU8
3923,3923, // V_SWMMAC_I32_16X16X64_IU4
3702, // V_S_EXP_F16
3703, // V_S_EXP_F32
3704, // V_S_LOG_F16
3705, // V_S_LOG_F32
3706, // V_S_RCP_F16
3707, // V_S_RCP_F32
3708, // V_S_RSQ_F16
3709, // V_S_RSQ_F32
3710, // V_S_SQRT_F16
3711, // V_S_SQRT_F32
5,5,5,5,3924,3925,3926,3927,5,5,3924,3925,3926,3927,5, // V_TANH_BF16
5,5,5,5,3928,3929,3930,3931,5,5,3928,3929,3930,3931,5, // V_TANH_F16
3932,3933,3934,3935,5, // V_TANH_F32
3936,5, // V_TRIG_PREOP_F64
3937,3938,3939,5,3937,3938,3939,3940,5,3941,3937,3938,3939,3940,5, // V_TRUNC_F16
3942,3943,3944,3945,3946, // V_TRUNC_F32
3947,3948,3949,3950, // V_TRUNC_F64
3953,3953, // V_WMMA_BF16F32_16X16X32_BF16
3951,3951, // V_WMMA_BF16_16X16X16_BF16_TIED
3951,3951,3951,3951,3951,3951,3951,3951, // V_WMMA_BF16_16X16X16_BF16
3952,3952, // V_WMMA_BF16_16X16X32_BF16
3954,3954, // V_WMMA_F16_16X16X128_BF8_BF8
3955,3955, // V_WMMA_F16_16X16X128_BF8_FP8
3956,3956, // V_WMMA_F16_16X16X128_FP8_BF8
3957,3957, // V_WMMA_F16_16X16X128_FP8_FP8
3958,3958, // V_WMMA_F16_16X16X16_F16_TIED
3958,3958,3958,3958,3958,3958,3958,3958, // V_WMMA_F16_16X16X16_F16
3959,3959, // V_WMMA_F16_16X16X32_F16
3960,3960, // V_WMMA_F16_16X16X64_BF8_BF8
3961,3961, // V_WMMA_F16_16X16X64_BF8_FP8
3962,3962, // V_WMMA_F16_16X16X64_FP8_BF8
3963,3963, // V_WMMA_F16_16X16X64_FP8_FP8
3964,3964, // V_WMMA_F32_16X16X128_BF8_BF8
3965,3965, // V_WMMA_F32_16X16X128_BF8_FP8
3966,3966,3966,3966,3966,3966,3966,3966,3966,3966,3966,3966,3966,3966,3966,3966,3966,3966, // V_WMMA_F32_16X16X128_F8F6F4
3967,3967, // V_WMMA_F32_16X16X128_FP8_BF8
3968,3968, // V_WMMA_F32_16X16X128_FP8_FP8
3969,3969,3969,3969,3969,3969,3969,3969, // V_WMMA_F32_16X16X16_BF16
3970,3970,3970,3970, // V_WMMA_F32_16X16X16_BF8_BF8
3971,3971,3971,3971, // V_WMMA_F32_16X16X16_BF8_FP8
3972,3972,3972,3972,3972,3972,3972,3972, // V_WMMA_F32_16X16X16_F16
3973,3973,3973,3973, // V_WMMA_F32_16X16X16_FP8_BF8
3974,3974,3974,3974, // V_WMMA_F32_16X16X16_FP8_FP8
3975,3975, // V_WMMA_F32_16X16X32_BF16
3976,3976, // V_WMMA_F32_16X16X32_F16
3977,3977, // V_WMMA_F32_16X16X4_F32
3978,3978, // V_WMMA_F32_16X16X64_BF8_BF8
3979,3979, // V_WMMA_F32_16X16X64_BF8_FP8
3980,3980, // V_WMMA_F32_16X16X64_FP8_BF8
3981,3981, // V_WMMA_F32_16X16X64_FP8_FP8
3982,3982, // V_WMMA_F32_32X16X128_F4
3983,3983,3983,3983,3983,3983,3983,3983, // V_WMMA_I32_16X16X16_IU4
3984,3984,3984,3984,3984,3984,3984,3984, // V_WMMA_I32_16X16X16_IU8
3985,3985,3985,3985, // V_WMMA_I32_16X16X32_IU4
3986,3986, // V_WMMA_I32_16X16X64_IU8
3987, // V_WMMA_LD_SCALE16_PAIRED_B64
3988, // V_WMMA_LD_SCALE_PAIRED_B32
3989,3989,3989,3989,3989,3989,3989,3989,3989,3989,3989,3989,3989,3989,3989,3989,3989,3989, // V_WMMA_SCALE16_F32_16X16X128_F8F6F4
3990,3990, // V_WMMA_SCALE16_F32_32X16X128_F4
3991,3991,3991,3991,3991,3991,3991,3991,3991,3991,3991,3991,3991,3991,3991,3991,3991,3991, // V_WMMA_SCALE_F32_16X16X128_F8F6F4
3992,3992, // V_WMMA_SCALE_F32_32X16X128_F4
3993, // V_WRITELANE_B32
3994,3995, // V_XAD_U32
3996,3997,3998,3999,4000, // V_XNOR_B32
4001,4002, // V_XOR3_B32
4003,4004,4003,4004, // V_XOR_B16
4005,4006,4007,4008,4009, // V_XOR_B32
0, // WAVE_BARRIER
0, // WAVE_REDUCE_ADD_PSEUDO_I32
0, // WAVE_REDUCE_ADD_PSEUDO_U64
0, // WAVE_REDUCE_AND_PSEUDO_B32
0, // WAVE_REDUCE_AND_PSEUDO_B64
0, // WAVE_REDUCE_FADD_PSEUDO_F32
0, // WAVE_REDUCE_FMAX_PSEUDO_F32
0, // WAVE_REDUCE_FMIN_PSEUDO_F32
0, // WAVE_REDUCE_FSUB_PSEUDO_F32
0, // WAVE_REDUCE_MAX_PSEUDO_I32
0, // WAVE_REDUCE_MAX_PSEUDO_I64
0, // WAVE_REDUCE_MIN_PSEUDO_I32
0, // WAVE_REDUCE_MIN_PSEUDO_I64
0, // WAVE_REDUCE_OR_PSEUDO_B32
0, // WAVE_REDUCE_OR_PSEUDO_B64
0, // WAVE_REDUCE_SUB_PSEUDO_I32
0, // WAVE_REDUCE_SUB_PSEUDO_U64
0, // WAVE_REDUCE_UMAX_PSEUDO_U32
0, // WAVE_REDUCE_UMAX_PSEUDO_U64
0, // WAVE_REDUCE_UMIN_PSEUDO_U32
0, // WAVE_REDUCE_UMIN_PSEUDO_U64
0, // WAVE_REDUCE_XOR_PSEUDO_B32
0, // WAVE_REDUCE_XOR_PSEUDO_B64
0, // WQM
0, // WWM_COPY
7,7,7,10,7,7,7,7,10,7,7,7, // BUFFER_ATOMIC_ADD
8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8, // BUFFER_ATOMIC_ADD_F32
8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8, // BUFFER_ATOMIC_ADD_F32
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9, // BUFFER_ATOMIC_ADD_F64
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9, // BUFFER_ATOMIC_ADD_F64
7,10,7,7,7,7,10,7,7,7,7,10,7,7,7,7,10,7,7,7,7,10,7,7, // BUFFER_ATOMIC_ADD
7,7,10,7,7,7,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10, // BUFFER_ATOMIC_ADD
12,12,12,11,12,12,12,12,11,12,12,12,12,11,12,12,12,12,11,12,12,12,12,11, // BUFFER_ATOMIC_ADD_X2
12,12,12,12,11,12,12,12,12,11,12,12,12,12,11,12,12,12,11,11,11,11,11,11, // BUFFER_ATOMIC_ADD_X2
11,11,11,11,11,11,11,11,11,11, // BUFFER_ATOMIC_ADD_X2
13,13,13,14,13,13,13,13,14,13,13,13,13,14,13,13,13,13,14,13,13,13,13,14, // BUFFER_ATOMIC_AND
13,13,13,13,14,13,13,13,13,14,13,13,13,13,14,13,13,13,14,14,14,14,14,14, // BUFFER_ATOMIC_AND
14,14,14,14,14,14,14,14,14,14, // BUFFER_ATOMIC_AND
16,16,16,15,16,16,16,16,15,16,16,16,16,15,16,16,16,16,15,16,16,16,16,15, // BUFFER_ATOMIC_AND_X2
16,16,16,16,15,16,16,16,16,15,16,16,16,16,15,16,16,16,15,15,15,15,15,15, // BUFFER_ATOMIC_AND_X2
15,15,15,15,15,15,15,15,15,15, // BUFFER_ATOMIC_AND_X2
17,17,17,18,17,17,17,17,18,17,17,17,17,18,17,17,17,17,18,17,17,17,17,18, // BUFFER_ATOMIC_CMPSWAP
17,17,17,17,18,17,17,17,17,18,17,17,17,17,18,17,17,17,18,18,18,18,18,18, // BUFFER_ATOMIC_CMPSWAP
18,18,18,18,18,18,18,18,18,18, // BUFFER_ATOMIC_CMPSWAP
21,21,21,19,21,21,21,21,19,21,21,21,21,19,21,21,21,21,19,21,21,21,21,19, // BUFFER_ATOMIC_CMPSWAP_X2
21,21,21,21,19,21,21,21,21,19,21,21,21,21,19,21,21,21,19,19,19,19,19,19, // BUFFER_ATOMIC_CMPSWAP_X2
19,19,19,19,19,19,19,19,19,19, // BUFFER_ATOMIC_CMPSWAP_X2
22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22, // BUFFER_ATOMIC_COND_SUB_U32
23,24,23,24,23,24,23,24,23,24,23,24,23,24,23,24,66,66,66,66,66,66,66,66, // BUFFER_ATOMIC_CSUB
66,66,66,66,66,66,66,66, // BUFFER_ATOMIC_CSUB
25,25,25,26,25,25,25,25,26,25,25,25,25,26,25,25,25,25,26,25,25,25,25,26, // BUFFER_ATOMIC_DEC
25,25,25,25,26,25,25,25,25,26,25,25,25,25,26,25,25,25,26,26,26,26,26,26, // BUFFER_ATOMIC_DEC
26,26,26,26,26,26,26,26,26,26, // BUFFER_ATOMIC_DEC
28,28,28,27,28,28,28,28,27,28,28,28,28,27,28,28,28,28,27,28,28,28,28,27, // BUFFER_ATOMIC_DEC_X2
28,28,28,28,27,28,28,28,28,27,28,28,28,28,27,28,28,28,27,27,27,27,27,27, // BUFFER_ATOMIC_DEC_X2
27,27,27,27,27,27,27,27,27,27, // BUFFER_ATOMIC_DEC_X2
29,29,29,20,29,29,20,29,29,20,29,29,20,29,29,20,29,29,20,29,29,20,29,29, // BUFFER_ATOMIC_FCMPSWAP
20,29, // BUFFER_ATOMIC_FCMPSWAP
30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30, // BUFFER_ATOMIC_FCMPSWAP_X2
31,31,31,39,31,31,39,31,31,39,31,31,39,31,31,39,31,31,39,31,31,39,31,31, // BUFFER_ATOMIC_FMAX
39,31,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43, // BUFFER_ATOMIC_FMAX
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32, // BUFFER_ATOMIC_FMAX_X2
33,33,33,47,33,33,47,33,33,47,33,33,47,33,33,47,33,33,47,33,33,47,33,33, // BUFFER_ATOMIC_FMIN
47,33,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51, // BUFFER_ATOMIC_FMIN
34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34, // BUFFER_ATOMIC_FMIN_X2
35,35,35,36,35,35,35,35,36,35,35,35,35,36,35,35,35,35,36,35,35,35,35,36, // BUFFER_ATOMIC_INC
35,35,35,35,36,35,35,35,35,36,35,35,35,35,36,35,35,35,36,36,36,36,36,36, // BUFFER_ATOMIC_INC
36,36,36,36,36,36,36,36,36,36, // BUFFER_ATOMIC_INC
38,38,38,37,38,38,38,38,37,38,38,38,38,37,38,38,38,38,37,38,38,38,38,37, // BUFFER_ATOMIC_INC_X2
38,38,38,38,37,38,38,38,38,37,38,38,38,38,37,38,38,38,37,37,37,37,37,37, // BUFFER_ATOMIC_INC_X2
37,37,37,37,37,37,37,37,37,37, // BUFFER_ATOMIC_INC_X2
40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40, // BUFFER_ATOMIC_MAX_F64
44,44,44,44,44,44,44,44,44,44,44,44,44,44,44,44, // BUFFER_ATOMIC_MAX_F64
48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48,48, // BUFFER_ATOMIC_MIN_F64
52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52, // BUFFER_ATOMIC_MIN_F64
55,55,55,56,55,55,55,55,56,55,55,55,55,56,55,55,55,55,56,55,55,55,55,56, // BUFFER_ATOMIC_OR
55,55,55,55,56,55,55,55,55,56,55,55,55,55,56,55,55,55,56,56,56,56,56,56, // BUFFER_ATOMIC_OR
56,56,56,56,56,56,56,56,56,56, // BUFFER_ATOMIC_OR
58,58,58,57,58,58,58,58,57,58,58,58,58,57,58,58,58,58,57,58,58,58,58,57, // BUFFER_ATOMIC_OR_X2
58,58,58,58,57,58,58,58,58,57,58,58,58,58,57,58,58,58,57,57,57,57,57,57, // BUFFER_ATOMIC_OR_X2
57,57,57,57,57,57,57,57,57,57, // BUFFER_ATOMIC_OR_X2
59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59, // BUFFER_ATOMIC_PK_ADD_BF16
59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59, // BUFFER_ATOMIC_PK_ADD_BF16
60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60, // BUFFER_ATOMIC_PK_ADD_F16
60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60, // BUFFER_ATOMIC_PK_ADD_F16
61,61,61,41,61,61,61,61,41,61,61,61,61,41,61,61,61,61,41,61,61,61,61,41, // BUFFER_ATOMIC_SMAX
61,61,61,61,41,61,61,61,61,41,61,61,61,61,41,61,61,61,41,41,41,41,41,41, // BUFFER_ATOMIC_SMAX
41,41,41,41,41,41,41,41,41,41, // BUFFER_ATOMIC_SMAX
62,62,62,42,62,62,62,62,42,62,62,62,62,42,62,62,62,62,42,62,62,62,62,42, // BUFFER_ATOMIC_SMAX_X2
62,62,62,62,42,62,62,62,62,42,62,62,62,62,42,62,62,62,42,42,42,42,42,42, // BUFFER_ATOMIC_SMAX_X2
42,42,42,42,42,42,42,42,42,42, // BUFFER_ATOMIC_SMAX_X2
63,63,63,49,63,63,63,63,49,63,63,63,63,49,63,63,63,63,49,63,63,63,63,49, // BUFFER_ATOMIC_SMIN
63,63,63,63,49,63,63,63,63,49,63,63,63,63,49,63,63,63,49,49,49,49,49,49, // BUFFER_ATOMIC_SMIN
49,49,49,49,49,49,49,49,49,49, // BUFFER_ATOMIC_SMIN
64,64,64,50,64,64,64,64,50,64,64,64,64,50,64,64,64,64,50,64,64,64,64,50, // BUFFER_ATOMIC_SMIN_X2
64,64,64,64,50,64,64,64,64,50,64,64,64,64,50,64,64,64,50,50,50,50,50,50, // BUFFER_ATOMIC_SMIN_X2
50,50,50,50,50,50,50,50,50,50, // BUFFER_ATOMIC_SMIN_X2
65,65,65,67,65,65,65,65,67,65,65,65,65,67,65,65,65,65,67,65,65,65,65,67, // BUFFER_ATOMIC_SUB
65,65,65,65,67,65,65,65,65,67,65,65,65,65,67,65,65,65,67,67,67,67,67,67, // BUFFER_ATOMIC_SUB
67,67,67,67,67,67,67,67,67,67, // BUFFER_ATOMIC_SUB
69,69,69,68,69,69,69,69,68,69,69,69,69,68,69,69,69,69,68,69,69,69,69,68, // BUFFER_ATOMIC_SUB_X2
69,69,69,69,68,69,69,69,69,68,69,69,69,69,68,69,69,69,68,68,68,68,68,68, // BUFFER_ATOMIC_SUB_X2
68,68,68,68,68,68,68,68,68,68, // BUFFER_ATOMIC_SUB_X2
70,70,70,71,70,70,70,70,71,70,70,70,70,71,70,70,70,70,71,70,70,70,70,71, // BUFFER_ATOMIC_SWAP
70,70,70,70,71,70,70,70,70,71,70,70,70,70,71,70,70,70,71,71,71,71,71,71, // BUFFER_ATOMIC_SWAP
71,71,71,71,71,71,71,71,71,71, // BUFFER_ATOMIC_SWAP
73,73,73,72,73,73,73,73,72,73,73,73,73,72,73,73,73,73,72,73,73,73,73,72, // BUFFER_ATOMIC_SWAP_X2
73,73,73,73,72,73,73,73,73,72,73,73,73,73,72,73,73,73,72,72,72,72,72,72, // BUFFER_ATOMIC_SWAP_X2
72,72,72,72,72,72,72,72,72,72, // BUFFER_ATOMIC_SWAP_X2
74,74,74,45,74,74,74,74,45,74,74,74,74,45,74,74,74,74,45,74,74,74,74,45, // BUFFER_ATOMIC_UMAX
74,74,74,74,45,74,74,74,74,45,74,74,74,74,45,74,74,74,45,45,45,45,45,45, // BUFFER_ATOMIC_UMAX
45,45,45,45,45,45,45,45,45,45, // BUFFER_ATOMIC_UMAX
75,75,75,46,75,75,75,75,46,75,75,75,75,46,75,75,75,75,46,75,75,75,75,46, // BUFFER_ATOMIC_UMAX_X2
75,75,75,75,46,75,75,75,75,46,75,75,75,75,46,75,75,75,46,46,46,46,46,46, // BUFFER_ATOMIC_UMAX_X2
46,46,46,46,46,46,46,46,46,46, // BUFFER_ATOMIC_UMAX_X2
76,76,76,53,76,76,76,76,53,76,76,76,76,53,76,76,76,76,53,76,76,76,76,53, // BUFFER_ATOMIC_UMIN
76,76,76,76,53,76,76,76,76,53,76,76,76,76,53,76,76,76,53,53,53,53,53,53, // BUFFER_ATOMIC_UMIN
53,53,53,53,53,53,53,53,53,53, // BUFFER_ATOMIC_UMIN
77,77,77,54,77,77,77,77,54,77,77,77,77,54,77,77,77,77,54,77,77,77,77,54, // BUFFER_ATOMIC_UMIN_X2
77,77,77,77,54,77,77,77,77,54,77,77,77,77,54,77,77,77,54,54,54,54,54,54, // BUFFER_ATOMIC_UMIN_X2
54,54,54,54,54,54,54,54,54,54, // BUFFER_ATOMIC_UMIN_X2
78,78,78,79,78,78,78,78,79,78,78,78,78,79,78,78,78,78,79,78,78,78,78,79, // BUFFER_ATOMIC_XOR
78,78,78,78,79,78,78,78,78,79,78,78,78,78,79,78,78,78,79,79,79,79,79,79, // BUFFER_ATOMIC_XOR
79,79,79,79,79,79,79,79,79,79, // BUFFER_ATOMIC_XOR
81,81,81,80,81,81,81,81,80,81,81,81,81,80,81,81,81,81,80,81,81,81,81,80, // BUFFER_ATOMIC_XOR_X2
81,81,81,81,80,81,81,81,81,80,81,81,81,81,80,81,81,81,80,80,80,80,80,80, // BUFFER_ATOMIC_XOR_X2
80,80,80,80,80,80,80,80,80,80, // BUFFER_ATOMIC_XOR_X2
82,82, // BUFFER_GL0_INV
83,83, // BUFFER_GL1_INV
85, // BUFFER_INVL2
84, // BUFFER_INV
102,102,88,102,102,102,102,88,102,102,102,102,88,102,102,102,102,88,102,102,102,102,102,88, // BUFFER_LOAD_DWORDX2
102,102,102,88,102,102,102,88,102,102,102,88,102,102,88,88,88,88,88,88,88,88,88,88, // BUFFER_LOAD_DWORDX2
88,88,88,88,88,88, // BUFFER_LOAD_DWORDX2
103,103,89,103,103,103,103,89,103,103,103, // BUFFER_LOAD_DWORDX3
103,103,103,103,103,103,103,103, // BUFFER_LOAD_DWORDX3_LDS
103,89,103,103,103,103,89,103,103,103,103,103,89,103,103,103,89,103,103,103,89,103,103,103, // BUFFER_LOAD_DWORDX3
89,103,103,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89, // BUFFER_LOAD_DWORDX3
104,104,86,104,104,104,104,86,104,104,104, // BUFFER_LOAD_DWORDX4
104,104,104,104,104,104,104,104, // BUFFER_LOAD_DWORDX4_LDS
104,86,104,104,104,104,86,104,104,104,104,104,86,104,104,104,86,104,104,104,86,104,104,104, // BUFFER_LOAD_DWORDX4
86,104,104,86,86,86,86,86,86,86,86,86,86,86,86,86,86,86,86, // BUFFER_LOAD_DWORDX4
101,101,87,101,101,101,101,87,101,101,101, // BUFFER_LOAD_DWORD
101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101, // BUFFER_LOAD_DWORD_LDS
101,87,101,101,101,101,87,101,101,101,101,101,87,101,101,101,87,101,101,101,87,101,101,101, // BUFFER_LOAD_DWORD
87,101,101,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87, // BUFFER_LOAD_DWORD
105,96,105,105,105,96,105,105,105,96,105,105,105,96,105,105,105,96,105,105,96,105,105,96, // BUFFER_LOAD_FORMAT_D16_HI_X
105,105,96,105,96,96,96,96,96,96,96,96,96,96,96,96,96,96,96,96, // BUFFER_LOAD_FORMAT_D16_HI_X
109,94,109,109,109,94,109,109,109,94,109,109,109,94,109,109,109,94,109,109,94,109,109,94, // BUFFER_LOAD_FORMAT_D16_XYZW
109,109,94,109,94,94,94,94,94,94,94,94,94,94,94,94,94,94,94,94,109,109,109,109, // BUFFER_LOAD_FORMAT_D16_XYZW
109,109,109,109, // BUFFER_LOAD_FORMAT_D16_XYZW
108,93,108,108,108,93,108,108,108,93,108,108,108,93,108,108,108,93,108,108,93,108,108,93, // BUFFER_LOAD_FORMAT_D16_XYZ
108,108,93,108,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,108,108,108,108, // BUFFER_LOAD_FORMAT_D16_XYZ
108,108,108,108, // BUFFER_LOAD_FORMAT_D16_XYZ
107,92,107,107,107,92,107,107,107,92,107,107,107,92,107,107,107,92,107,107,92,107,107,92, // BUFFER_LOAD_FORMAT_D16_XY
107,107,92,107,92,92,92,92,92,92,92,92,92,92,92,92,92,92,92,92,107,107,107,107, // BUFFER_LOAD_FORMAT_D16_XY
107,107,107,107, // BUFFER_LOAD_FORMAT_D16_XY
106,91,106,106,106,91,106,106,106,91,106,106,106,91,106,106,106,91,106,106,91,106,106,91, // BUFFER_LOAD_FORMAT_D16_X
106,106,91,106,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,106,106,106,106, // BUFFER_LOAD_FORMAT_D16_X
106,106,106,106, // BUFFER_LOAD_FORMAT_D16_X
113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113, // BUFFER_LOAD_FORMAT_XYZW
113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113, // BUFFER_LOAD_FORMAT_XYZW
113,113,113,113,113,113, // BUFFER_LOAD_FORMAT_XYZW
112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112, // BUFFER_LOAD_FORMAT_XYZ
112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112, // BUFFER_LOAD_FORMAT_XYZ
112,112,112,112,112,112, // BUFFER_LOAD_FORMAT_XYZ
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111, // BUFFER_LOAD_FORMAT_XY
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111, // BUFFER_LOAD_FORMAT_XY
111,111,111,111,111,111, // BUFFER_LOAD_FORMAT_XY
110,110,110,110,110,110,110,110,110,110,110, // BUFFER_LOAD_FORMAT_X
110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110, // BUFFER_LOAD_FORMAT_X_LDS
110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110, // BUFFER_LOAD_FORMAT_X
110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110, // BUFFER_LOAD_FORMAT_X
116,116,115,116,116,116, // BUFFER_LOAD_SBYTE
117,99,117,117, // BUFFER_LOAD_SBYTE_D16
118,97,118,118,118,97,118,118,118,97,118,118,118,97,118,118,118,97,118,118,97,118,118,97, // BUFFER_LOAD_SBYTE_D16_HI
118,118,97,118,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97, // BUFFER_LOAD_SBYTE_D16_HI
117,99,117,117,117,99,117,117,117,99,117,117,117,99,117,117,99,117,117,99,117,117,99,117, // BUFFER_LOAD_SBYTE_D16
99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99, // BUFFER_LOAD_SBYTE_D16
116,115,116,116,116, // BUFFER_LOAD_SBYTE
116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116, // BUFFER_LOAD_SBYTE_LDS
116,115,116,116,116,116,115,116,116,116,116,116,115,116,116,116,115,116,116,116,115,116,116,116, // BUFFER_LOAD_SBYTE
115,116,116,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115, // BUFFER_LOAD_SBYTE
119,90,119,119, // BUFFER_LOAD_SHORT_D16
120,95,120,120,120,95,120,120,120,95,120,120,120,95,120,120,120,95,120,120,95,120,120,95, // BUFFER_LOAD_SHORT_D16_HI
120,120,95,120,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95, // BUFFER_LOAD_SHORT_D16_HI
119,90,119,119,119,90,119,119,119,90,119,119,119,90,119,119,90,119,119,90,119,119,90,119, // BUFFER_LOAD_SHORT_D16
90,90,90,90,90,90,90,90,90,90,90,90,90,90,90,90, // BUFFER_LOAD_SHORT_D16
121,121,114,121,121,121,121,114,121,121,121, // BUFFER_LOAD_SSHORT
121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121, // BUFFER_LOAD_SSHORT_LDS
121,114,121,121,121,121,114,121,121,121,121,121,114,121,121,121,114,121,121,121,114,121,121,121, // BUFFER_LOAD_SSHORT
114,121,121,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114, // BUFFER_LOAD_SSHORT
124,124,123,124,124,124, // BUFFER_LOAD_UBYTE
125,100,125,125, // BUFFER_LOAD_UBYTE_D16
126,98,126,126,126,98,126,126,126,98,126,126,126,98,126,126,126,98,126,126,98,126,126,98, // BUFFER_LOAD_UBYTE_D16_HI
126,126,98,126,98,98,98,98,98,98,98,98,98,98,98,98,98,98,98,98, // BUFFER_LOAD_UBYTE_D16_HI
125,100,125,125,125,100,125,125,125,100,125,125,125,100,125,125,100,125,125,100,125,125,100,125, // BUFFER_LOAD_UBYTE_D16
100,100,100,100,100,100,100,100,100,100,100,100,100,100,100,100, // BUFFER_LOAD_UBYTE_D16
124,123,124,124,124, // BUFFER_LOAD_UBYTE
124,124,124,124,124,124,124,124,124,124,124,124,124,124,124,124,124, // BUFFER_LOAD_UBYTE_LDS
124,123,124,124,124,124,123,124,124,124,124,124,123,124,124,124,123,124,124,124,123,124,124,124, // BUFFER_LOAD_UBYTE
123,124,124,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123, // BUFFER_LOAD_UBYTE
127,127,122,127,127,127,127,122,127,127,127, // BUFFER_LOAD_USHORT
127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127, // BUFFER_LOAD_USHORT_LDS
127,122,127,127,127,127,122,127,127,127,127,127,122,127,127,127,122,127,127,127,122,127,127,127, // BUFFER_LOAD_USHORT
122,127,127,122,122,122,122,122,122,122,122,122,122,122,122,122,122,122,122, // BUFFER_LOAD_USHORT
134,134,132,134,134,134, // BUFFER_STORE_BYTE
135,141,135,135,135,141,135,135,135,141,135,135,135,141,135,135,135,141,135,135,141,135,135,141, // BUFFER_STORE_BYTE_D16_HI
135,135,141,135,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141, // BUFFER_STORE_BYTE_D16_HI
134,132,134,134,134,134,132,134,134,134,134,132,134,134,134,134,134,132,134,134,134,132,134,134, // BUFFER_STORE_BYTE
134,132,134,134,134,132,134,134,132,132,132,132,132,132,132,132,132,132,132,132,132,132,132,132, // BUFFER_STORE_BYTE
144,144,131,144,144,144,144,131,144,144,144,144,131,144,144,144,144,131,144,144,144,144,144,131, // BUFFER_STORE_DWORDX2
144,144,144,131,144,144,144,131,144,144,144,131,144,144,131,131,131,131,131,131,131,131,131,131, // BUFFER_STORE_DWORDX2
131,131,131,131,131,131, // BUFFER_STORE_DWORDX2
145,145,133,145,145,145,145,133,145,145,145,145,133,145,145,145,145,133,145,145,145,145,145,133, // BUFFER_STORE_DWORDX3
145,145,145,133,145,145,145,133,145,145,145,133,145,145,133,133,133,133,133,133,133,133,133,133, // BUFFER_STORE_DWORDX3
133,133,133,133,133,133, // BUFFER_STORE_DWORDX3
146,146,128,146,146,146,146,128,146,146,146,146,128,146,146,146,146,128,146,146,146,146,146,128, // BUFFER_STORE_DWORDX4
146,146,146,128,146,146,146,128,146,146,146,128,146,146,128,128,128,128,128,128,128,128,128,128, // BUFFER_STORE_DWORDX4
128,128,128,128,128,128, // BUFFER_STORE_DWORDX4
143,143,130,143,143,143,143,130,143,143,143,143,130,143,143,143,143,130,143,143,143,143,143,130, // BUFFER_STORE_DWORD
143,143,143,130,143,143,143,130,143,143,143,130,143,143,130,130,130,130,130,130,130,130,130,130, // BUFFER_STORE_DWORD
130,130,130,130,130,130, // BUFFER_STORE_DWORD
147,142,147,147,147,142,147,147,147,142,147,147,147,142,147,147,147,142,147,147,142,147,147,142, // BUFFER_STORE_FORMAT_D16_HI_X
147,147,142,147,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142, // BUFFER_STORE_FORMAT_D16_HI_X
151,139,151,151,151,139,151,151,151,139,151,151,151,139,151,151,151,139,151,151,139,151,151,139, // BUFFER_STORE_FORMAT_D16_XYZW
151,151,139,151,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,151,151,151,151, // BUFFER_STORE_FORMAT_D16_XYZW
151,151,151,151, // BUFFER_STORE_FORMAT_D16_XYZW
150,138,150,150,150,138,150,150,150,138,150,150,150,138,150,150,150,138,150,150,138,150,150,138, // BUFFER_STORE_FORMAT_D16_XYZ
150,150,138,150,138,138,138,138,138,138,138,138,138,138,138,138,138,138,138,138,150,150,150,150, // BUFFER_STORE_FORMAT_D16_XYZ
150,150,150,150, // BUFFER_STORE_FORMAT_D16_XYZ
149,137,149,149,149,137,149,149,149,137,149,149,149,137,149,149,149,137,149,149,137,149,149,137, // BUFFER_STORE_FORMAT_D16_XY
149,149,137,149,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,149,149,149,149, // BUFFER_STORE_FORMAT_D16_XY
149,149,149,149, // BUFFER_STORE_FORMAT_D16_XY
148,136,148,148,148,136,148,148,148,136,148,148,148,136,148,148,148,136,148,148,136,148,148,136, // BUFFER_STORE_FORMAT_D16_X
148,148,136,148,136,136,136,136,136,136,136,136,136,136,136,136,136,136,136,136,148,148,148,148, // BUFFER_STORE_FORMAT_D16_X
148,148,148,148, // BUFFER_STORE_FORMAT_D16_X
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155, // BUFFER_STORE_FORMAT_XYZW
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155, // BUFFER_STORE_FORMAT_XYZW
155,155,155,155,155,155, // BUFFER_STORE_FORMAT_XYZW
154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154, // BUFFER_STORE_FORMAT_XYZ
154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154, // BUFFER_STORE_FORMAT_XYZ
154,154,154,154,154,154, // BUFFER_STORE_FORMAT_XYZ
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153, // BUFFER_STORE_FORMAT_XY
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153, // BUFFER_STORE_FORMAT_XY
153,153,153,153,153,153, // BUFFER_STORE_FORMAT_XY
152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152, // BUFFER_STORE_FORMAT_X
152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152, // BUFFER_STORE_FORMAT_X
152,152,152,152,152,152, // BUFFER_STORE_FORMAT_X
156,156, // BUFFER_STORE_LDS_DWORD
157,157,129,157,157,157, // BUFFER_STORE_SHORT
158,140,158,158,158,140,158,158,158,140,158,158,158,140,158,158,158,140,158,158,140,158,158,140, // BUFFER_STORE_SHORT_D16_HI
158,158,140,158,140,140,140,140,140,140,140,140,140,140,140,140,140,140,140,140, // BUFFER_STORE_SHORT_D16_HI
157,129,157,157,157,157,129,157,157,157,157,129,157,157,157,157,157,129,157,157,157,129,157,157, // BUFFER_STORE_SHORT
157,129,157,157,157,129,157,157,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129, // BUFFER_STORE_SHORT
160, // BUFFER_WBINVL1_SC
161,161, // BUFFER_WBINVL1_VOL
159,159, // BUFFER_WBINVL1
162,162, // BUFFER_WBL2
163,163, // CLUSTER_LOAD_ASYNC_TO_LDS_B128
164,164, // CLUSTER_LOAD_ASYNC_TO_LDS_B32
165,165, // CLUSTER_LOAD_ASYNC_TO_LDS_B64
166,166, // CLUSTER_LOAD_ASYNC_TO_LDS_B8
167,167, // CLUSTER_LOAD_B128
168,168, // CLUSTER_LOAD_B32
169,169, // CLUSTER_LOAD_B64
170,170,170,170,170, // DS_ADD_F32
171,171, // DS_ADD_F64
172, // DS_ADD_GS_REG
173,173,173,173,173,173,174,174,174,175,175,175,175,175,175,175,176,176,176,176,176,176,176, // DS_ADD
177,177, // DS_ADD_SRC2_F32
178,178,178, // DS_ADD_SRC2_U32
179,179,179, // DS_ADD_SRC2_U64
180,180,180,180,180,180, // DS_ADD_U32
181,181,181,181,181,181, // DS_ADD_U64
182,182,182,182,182,182, // DS_AND_B32
183,183,183,183,183,183, // DS_AND_B64
184,184,184,184,184,184,184,185,185,185,185,185,185,185, // DS_AND
186,186,186, // DS_AND_SRC2_B32
187,187,187, // DS_AND_SRC2_B64
188,188,188,188,188, // DS_APPEND
189, // DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64
190, // DS_ATOMIC_BARRIER_ARRIVE
191,191,191,191,191, // DS_BPERMUTE_B32
192, // DS_BPERMUTE_FI_B32
194, // DS_BVH_STACK_PUSH8_POP1
195, // DS_BVH_STACK_PUSH8_POP2
196,193, // DS_BVH_STACK
205,205, // DS_CMPSTORE_B32
206,206, // DS_CMPSTORE_B64
207, // DS_CMPSTORE_F32
208, // DS_CMPSTORE_F64
209,209,210,210,211,212, // DS_CMPSTORE
197,197,197,197,197, // DS_CMPST_B32
198,198,198,198,198, // DS_CMPST_B64
199,199,199,199,199, // DS_CMPST_F32
200,200,200,200,200, // DS_CMPST_F64
201,201,201,201,201,202,202,202,202,202,203,203,203,203,203,204,204,204,204,204, // DS_CMPST
215,215,215,215,215,215,215, // DS_CONDXCHG32
213, // DS_COND_SUB
214, // DS_COND_SUB_U32
216,216,216,216,216, // DS_CONSUME
217,217,217,217,217,217,217,218,218,218,218,218,218,218, // DS_DEC
219,219,219, // DS_DEC_SRC2_U32
220,220,220, // DS_DEC_SRC2_U64
221,221,221,221,221,221, // DS_DEC_U32
222,222,222,222,222,222, // DS_DEC_U64
223, // DS_DIRECT_LOAD
224,224,224,224, // DS_GWS_BARRIER
225,225,225,225, // DS_GWS_INIT
226,226,226,226, // DS_GWS_SEMA_BR
227,227,227,227, // DS_GWS_SEMA_P
228,228,228,228, // DS_GWS_SEMA_RELEASE_ALL
229,229,229,229, // DS_GWS_SEMA_V
230,230,230,230,230,230,230,231,231,231,231,231,231,231, // DS_INC
232,232,232, // DS_INC_SRC2_U32
233,233,233, // DS_INC_SRC2_U64
234,234,234,234,234,234, // DS_INC_U32
235,235,235,235,235,235, // DS_INC_U64
249, // DS_LOAD_TR16_B128
250, // DS_LOAD_TR4_B64
251, // DS_LOAD_TR6_B96
252, // DS_LOAD_TR8_B64
259,259,263,259,259,259, // DS_MAX_F32
260,260,264,260,260,260, // DS_MAX_F64
261,261,261,261,261,261, // DS_MAX_I32
262,262,262,262,262,262, // DS_MAX_I64
267,267,265,267,267,267,267,268,268,266,268,268,268,268,269,269,269,269,269,269,269,270,270,270, // DS_MAX
270,270,270,270,271,271,271,271,271,271,271,272,272,272,272,272,272,272, // DS_MAX
273,273,273, // DS_MAX_SRC2_F32
274,274,274, // DS_MAX_SRC2_F64
275,275,275, // DS_MAX_SRC2_I32
276,276,276, // DS_MAX_SRC2_I64
277,277,277, // DS_MAX_SRC2_U32
278,278,278, // DS_MAX_SRC2_U64
279,279,279,279,279,279, // DS_MAX_U32
280,280,280,280,280,280, // DS_MAX_U64
281,281,285,281,281,281, // DS_MIN_F32
282,282,286,282,282,282, // DS_MIN_F64
283,283,283,283,283,283, // DS_MIN_I32
284,284,284,284,284,284, // DS_MIN_I64
289,289,287,289,289,289,289,290,290,288,290,290,290,290,291,291,291,291,291,291,291,292,292,292, // DS_MIN
292,292,292,292,293,293,293,293,293,293,293,294,294,294,294,294,294,294, // DS_MIN
295,295,295, // DS_MIN_SRC2_F32
296,296,296, // DS_MIN_SRC2_F64
297,297,297, // DS_MIN_SRC2_I32
298,298,298, // DS_MIN_SRC2_I64
299,299,299, // DS_MIN_SRC2_U32
300,300,300, // DS_MIN_SRC2_U64
301,301,301,301,301,301, // DS_MIN_U32
302,302,302,302,302,302, // DS_MIN_U64
303,303,303,303,303,303,303, // DS_MSKOR_B32
304,304,304,304,304,304,304, // DS_MSKOR_B64
305,305,305,305,305,305,305,306,306,306,306,306,306,306, // DS_MSKOR
307,307,307,307,307, // DS_NOP
314,314,314,314, // DS_ORDERED_COUNT
308,308,308,308,308,308, // DS_OR_B32
309,309,309,309,309,309, // DS_OR_B64
310,310,310,310,310,310,310,311,311,311,311,311,311,311, // DS_OR
312,312,312, // DS_OR_SRC2_B32
313,313,313, // DS_OR_SRC2_B64
315, // DS_PARAM_LOAD
316,316,316,316,316, // DS_PERMUTE_B32
317,317, // DS_PK_ADD_BF16
318,318, // DS_PK_ADD_F16
319,319,319,320,320,320, // DS_PK_ADD
323,238,238,323,323,323, // DS_READ2ST64_B32
324,239,239,324,324,324, // DS_READ2ST64_B64
321,236,236,321,321,321, // DS_READ2_B32
322,237,237,322,322,322, // DS_READ2_B64
325,240,240,325, // DS_READ_ADDTID_B32
326,241,241,326,326,326, // DS_READ_B128
327,242,242,327,327,327, // DS_READ_B32
329, // DS_READ_B64_TR_B16
330, // DS_READ_B64_TR_B4
331, // DS_READ_B64_TR_B8
328,243,243,328,328,328, // DS_READ_B64
333, // DS_READ_B96_TR_B6
332,244,244,332,332,332, // DS_READ_B96
334,245,245,334,334,334, // DS_READ_I16
337,248,248,337, // DS_READ_I8_D16_HI
336,247,247,336, // DS_READ_I8_D16
335,246,246,335,335,335, // DS_READ_I8
340,255,255,340, // DS_READ_U16_D16_HI
339,254,254,339, // DS_READ_U16_D16
338,253,253,338,338,338, // DS_READ_U16
343,258,258,343, // DS_READ_U8_D16_HI
342,257,257,342, // DS_READ_U8_D16
341,256,256,341,341,341, // DS_READ_U8
344,344,344,344,344,344,344,345,345,345,345,345,345,345, // DS_RSUB
346,346,346, // DS_RSUB_SRC2_U32
347,347,347, // DS_RSUB_SRC2_U64
348,348,348,348,348,348, // DS_RSUB_U32
349,349,349,349,349,349, // DS_RSUB_U64
369, // DS_SUB_CLAMP
370, // DS_SUB_CLAMP_U32
371, // DS_SUB_GS_REG
372,372,372,372,372,372,372,373,373,373,373,373,373,373, // DS_SUB
374,374,374, // DS_SUB_SRC2_U32
375,375,375, // DS_SUB_SRC2_U64
376,376,376,376,376,376, // DS_SUB_U32
377,377,377,377,377,377, // DS_SUB_U64
378,378,378,378,378, // DS_SWIZZLE_B32
379,379,379,379,379,379, // DS_WRAP
382,352,352,382,382,382,382, // DS_WRITE2ST64_B32
383,353,353,383,383,383,383, // DS_WRITE2ST64_B64
380,350,350,380,380,380,380, // DS_WRITE2_B32
381,351,351,381,381,381,381, // DS_WRITE2_B64
384,354,354,384, // DS_WRITE_ADDTID_B32
385,355,355,385,385,385, // DS_WRITE_B128
387,357,357,387, // DS_WRITE_B16_D16_HI
386,356,356,386,386,386, // DS_WRITE_B16
388,358,358,388,388,388, // DS_WRITE_B32
389,359,359,389,389,389, // DS_WRITE_B64
391,361,361,391, // DS_WRITE_B8_D16_HI
390,360,360,390,390,390, // DS_WRITE_B8
392,362,362,392,392,392, // DS_WRITE_B96
393,393,393, // DS_WRITE_SRC2_B32
394,394,394, // DS_WRITE_SRC2_B64
397,365,365,397,397,397,397,398,366,366,398,398,398,398, // DS_WRXCHG2ST64
395,363,363,395,395,395,395,396,364,364,396,396,396,396, // DS_WRXCHG2
399,367,367,399,399,399,399,400,368,368,400,400,400,400, // DS_WRXCHG
401,401,401,401,401,401, // DS_XOR_B32
402,402,402,402,402,402, // DS_XOR_B64
403,403,403,403,403,403,403,404,404,404,404,404,404,404, // DS_XOR
405,405,405, // DS_XOR_SRC2_B32
406,406,406, // DS_XOR_SRC2_B64
407,407,408,407,407, // EXP_DONE
407,408, // EXP_ROW_DONE
407,408, // EXP_ROW
407,407,408,407,407, // EXP
410,410,410,410,410,410,410,410,410, // FLAT_ATOMIC_ADD_F32
411,411,411,411,411,411,411,411,411, // FLAT_ATOMIC_ADD_F64
409,409,409,412,412,409,412,412, // FLAT_ATOMIC_ADD
414,414,414,413,413,414,413,413,414,414,413,413,414, // FLAT_ATOMIC_ADD_X2
409,409,412,412,409, // FLAT_ATOMIC_ADD
415,415,415,416,416,415,416,416, // FLAT_ATOMIC_AND
418,418,418,417,417,418,417,417,418,418,417,417,418, // FLAT_ATOMIC_AND_X2
415,415,416,416,415, // FLAT_ATOMIC_AND
419,419,419,420,420,419,420,420, // FLAT_ATOMIC_CMPSWAP
423,423,423,421,421,423,421,421,423,423,421,421,423, // FLAT_ATOMIC_CMPSWAP_X2
419,419,420,420,419, // FLAT_ATOMIC_CMPSWAP
424,424,424,424, // FLAT_ATOMIC_COND_SUB_U32
466,466,466,466, // FLAT_ATOMIC_CSUB_U32
425,425,425,426,426,425,426,426, // FLAT_ATOMIC_DEC
428,428,428,427,427,428,427,427,428,428,427,427,428, // FLAT_ATOMIC_DEC_X2
425,425,426,426,425, // FLAT_ATOMIC_DEC
429,429,422, // FLAT_ATOMIC_FCMPSWAP
430,430,430,430, // FLAT_ATOMIC_FCMPSWAP_X2
429,429,422, // FLAT_ATOMIC_FCMPSWAP
431,431,439,443,443,443, // FLAT_ATOMIC_FMAX
432,432,432,432, // FLAT_ATOMIC_FMAX_X2
431,431,439,443, // FLAT_ATOMIC_FMAX
433,433,447,451,451,451, // FLAT_ATOMIC_FMIN
434,434,434,434, // FLAT_ATOMIC_FMIN_X2
433,433,447,451, // FLAT_ATOMIC_FMIN
435,435,435,436,436,435,436,436, // FLAT_ATOMIC_INC
438,438,438,437,437,438,437,437,438,438,437,437,438, // FLAT_ATOMIC_INC_X2
435,435,436,436,435, // FLAT_ATOMIC_INC
440,444,440,440,444,444,444,440,440, // FLAT_ATOMIC_MAX_F64
448,452,448,448,452,452,452,448,448, // FLAT_ATOMIC_MIN_F64
455,455,455,456,456,455,456,456, // FLAT_ATOMIC_OR
458,458,458,457,457,458,457,457,458,458,457,457,458, // FLAT_ATOMIC_OR_X2
455,455,456,456,455, // FLAT_ATOMIC_OR
459,459,459,459,459,459,459, // FLAT_ATOMIC_PK_ADD_BF16
460,460,460,460,460,460,460, // FLAT_ATOMIC_PK_ADD_F16
461,461,461,441,441,461,441,441, // FLAT_ATOMIC_SMAX
462,462,462,442,442,462,442,442,462,462,442,442,462, // FLAT_ATOMIC_SMAX_X2
461,461,441,441,461, // FLAT_ATOMIC_SMAX
463,463,463,449,449,463,449,449, // FLAT_ATOMIC_SMIN
464,464,464,450,450,464,450,450,464,464,450,450,464, // FLAT_ATOMIC_SMIN_X2
463,463,449,449,463, // FLAT_ATOMIC_SMIN
465,465,465,467,467,465,467,467, // FLAT_ATOMIC_SUB
469,469,469,468,468,469,468,468,469,469,468,468,469, // FLAT_ATOMIC_SUB_X2
465,465,467,467,465, // FLAT_ATOMIC_SUB
470,470,470,471,471,470,471,471, // FLAT_ATOMIC_SWAP
473,473,473,472,472,473,472,472,473,473,472,472,473, // FLAT_ATOMIC_SWAP_X2
470,470,471,471,470, // FLAT_ATOMIC_SWAP
474,474,474,445,445,474,445,445, // FLAT_ATOMIC_UMAX
475,475,475,446,446,475,446,446,475,475,446,446,475, // FLAT_ATOMIC_UMAX_X2
474,474,445,445,474, // FLAT_ATOMIC_UMAX
476,476,476,453,453,476,453,453, // FLAT_ATOMIC_UMIN
477,477,477,454,454,477,454,454,477,477,454,454,477, // FLAT_ATOMIC_UMIN_X2
476,476,453,453,476, // FLAT_ATOMIC_UMIN
478,478,478,479,479,478,479,479, // FLAT_ATOMIC_XOR
481,481,481,480,480,481,480,480,481,481,480,480,481, // FLAT_ATOMIC_XOR_X2
478,478,479,479,478, // FLAT_ATOMIC_XOR
484,493,493,484,484,493, // FLAT_LOAD_DWORDX2
485,494,494,485,485,494, // FLAT_LOAD_DWORDX3
482,495,495,482,482,495, // FLAT_LOAD_DWORDX4
483,492,492,483,483,492, // FLAT_LOAD_DWORD
498,498, // FLAT_LOAD_MONITOR_B128
499,499, // FLAT_LOAD_MONITOR_B32
500,500, // FLAT_LOAD_MONITOR_B64
488,503,488,488,503, // FLAT_LOAD_SBYTE_D16_HI
490,502,490,490,502, // FLAT_LOAD_SBYTE_D16
497,501,501,497,497,501, // FLAT_LOAD_SBYTE
487,505,487,487,505, // FLAT_LOAD_SHORT_D16_HI
486,504,486,486,504, // FLAT_LOAD_SHORT_D16
496,506,506,496,496,506, // FLAT_LOAD_SSHORT
489,511,489,489,511, // FLAT_LOAD_UBYTE_D16_HI
491,510,491,491,510, // FLAT_LOAD_UBYTE_D16
508,509,509,508,508,509, // FLAT_LOAD_UBYTE
507,512,512,507,507,512, // FLAT_LOAD_USHORT
513,513, // FLAT_PREFETCH_B8
523,521,523,523,521, // FLAT_STORE_BYTE_D16_HI
518,520,520,518,518,520, // FLAT_STORE_BYTE
517,525,525,517,517,525, // FLAT_STORE_DWORDX2
519,526,526,519,519,526, // FLAT_STORE_DWORDX3
514,527,527,514,514,527, // FLAT_STORE_DWORDX4
516,524,524,516,516,524, // FLAT_STORE_DWORD
522,529,522,522,529, // FLAT_STORE_SHORT_D16_HI
515,528,528,515,515,528, // FLAT_STORE_SHORT
531,531,531,531,531,531,531,531,531,531,531,531,531,531,531,531,531,531, // GLOBAL_ATOMIC_ADD_F32
532,532,532,532,532,532,532,532,532,532,532,532,532,532, // GLOBAL_ATOMIC_ADD_F64
530,530,533,533,530,530,530,533,533,530,530,533,533,530, // GLOBAL_ATOMIC_ADD
535,535,534,534,535,535,535,534,534,535,535,534,534,535,535,534,534,535, // GLOBAL_ATOMIC_ADD_X2
530,533,533,530, // GLOBAL_ATOMIC_ADD
536,536,537,537,536,536,536,537,537,536,536,537,537,536, // GLOBAL_ATOMIC_AND
539,539,538,538,539,539,539,538,538,539,539,538,538,539,539,538,538,539, // GLOBAL_ATOMIC_AND_X2
536,537,537,536, // GLOBAL_ATOMIC_AND
540,540,541,541,540,540,540,541,541,540,540,541,541,540, // GLOBAL_ATOMIC_CMPSWAP
544,544,542,542,544,544,544,542,542,544,544,542,542,544,544,542,542,544, // GLOBAL_ATOMIC_CMPSWAP_X2
540,541,541,540, // GLOBAL_ATOMIC_CMPSWAP
545,545,545,545, // GLOBAL_ATOMIC_COND_SUB_U32
546,547,590,546,547,590,546,547,590,546,547,590, // GLOBAL_ATOMIC_CSUB
548,548,549,549,548,548,548,549,549,548,548,549,549,548, // GLOBAL_ATOMIC_DEC
551,551,550,550,551,551,551,550,550,551,551,550,550,551,551,550,550,551, // GLOBAL_ATOMIC_DEC_X2
548,549,549,548, // GLOBAL_ATOMIC_DEC
552,543,552,543,552,543, // GLOBAL_ATOMIC_FCMPSWAP
553,553,553,553, // GLOBAL_ATOMIC_FCMPSWAP_X2
552,543, // GLOBAL_ATOMIC_FCMPSWAP
554,562,566,554,562,566,554,562,566, // GLOBAL_ATOMIC_FMAX
555,555,555,555, // GLOBAL_ATOMIC_FMAX_X2
554,562,566, // GLOBAL_ATOMIC_FMAX
556,570,574,556,570,574,556,570,574, // GLOBAL_ATOMIC_FMIN
557,557,557,557, // GLOBAL_ATOMIC_FMIN_X2
556,570,574, // GLOBAL_ATOMIC_FMIN
558,558,559,559,558,558,558,559,559,558,558,559,559,558, // GLOBAL_ATOMIC_INC
561,561,560,560,561,561,561,560,560,561,561,560,560,561,561,560,560,561, // GLOBAL_ATOMIC_INC_X2
558,559,559,558, // GLOBAL_ATOMIC_INC
563,567,563,563,563,567,563,563,567,563,563,567,563,563, // GLOBAL_ATOMIC_MAX_F64
571,575,571,571,571,575,571,571,575,571,571,575,571,571, // GLOBAL_ATOMIC_MIN_F64
582,582,582,582, // GLOBAL_ATOMIC_ORDERED_ADD_B64
578,578,579,579,578,578,578,579,579,578,578,579,579,578, // GLOBAL_ATOMIC_OR
581,581,580,580,581,581,581,580,580,581,581,580,580,581,581,580,580,581, // GLOBAL_ATOMIC_OR_X2
578,579,579,578, // GLOBAL_ATOMIC_OR
583,583,583,583,583,583,583,583,583,583, // GLOBAL_ATOMIC_PK_ADD_BF16
584,584,584,584,584,584,584,584,584,584,584,584,584,584, // GLOBAL_ATOMIC_PK_ADD_F16
585,585,564,564,585,585,585,564,564,585,585,564,564,585, // GLOBAL_ATOMIC_SMAX
586,586,565,565,586,586,586,565,565,586,586,565,565,586,586,565,565,586, // GLOBAL_ATOMIC_SMAX_X2
585,564,564,585, // GLOBAL_ATOMIC_SMAX
587,587,572,572,587,587,587,572,572,587,587,572,572,587, // GLOBAL_ATOMIC_SMIN
588,588,573,573,588,588,588,573,573,588,588,573,573,588,588,573,573,588, // GLOBAL_ATOMIC_SMIN_X2
587,572,572,587, // GLOBAL_ATOMIC_SMIN
589,589,591,591,589,589,589,591,591,589,589,591,591,589, // GLOBAL_ATOMIC_SUB
593,593,592,592,593,593,593,592,592,593,593,592,592,593,593,592,592,593, // GLOBAL_ATOMIC_SUB_X2
589,591,591,589, // GLOBAL_ATOMIC_SUB
594,594,595,595,594,594,594,595,595,594,594,595,595,594, // GLOBAL_ATOMIC_SWAP
597,597,596,596,597,597,597,596,596,597,597,596,596,597,597,596,596,597, // GLOBAL_ATOMIC_SWAP_X2
594,595,595,594, // GLOBAL_ATOMIC_SWAP
598,598,568,568,598,598,598,568,568,598,598,568,568,598, // GLOBAL_ATOMIC_UMAX
599,599,569,569,599,599,599,569,569,599,599,569,569,599,599,569,569,599, // GLOBAL_ATOMIC_UMAX_X2
598,568,568,598, // GLOBAL_ATOMIC_UMAX
600,600,576,576,600,600,600,576,576,600,600,576,576,600, // GLOBAL_ATOMIC_UMIN
601,601,577,577,601,601,601,577,577,601,601,577,577,601,601,577,577,601, // GLOBAL_ATOMIC_UMIN_X2
600,576,576,600, // GLOBAL_ATOMIC_UMIN
602,602,603,603,602,602,602,603,603,602,602,603,603,602, // GLOBAL_ATOMIC_XOR
605,605,604,604,605,605,605,604,604,605,605,604,604,605,605,604,604,605, // GLOBAL_ATOMIC_XOR_X2
602,603,603,602, // GLOBAL_ATOMIC_XOR
606, // GLOBAL_INV
608,608, // GLOBAL_LOAD_ASYNC_TO_LDS_B128
609,609, // GLOBAL_LOAD_ASYNC_TO_LDS_B32
610,610, // GLOBAL_LOAD_ASYNC_TO_LDS_B64
611,611, // GLOBAL_LOAD_ASYNC_TO_LDS_B8
616,616, // GLOBAL_LOAD_BLOCK
625,614,614,625,625,614,614,625, // GLOBAL_LOAD_DWORDX2
626,615,615,626,626,615,615,626, // GLOBAL_LOAD_DWORDX3
627,612,612,627,627,612,612,627, // GLOBAL_LOAD_DWORDX4
624,607,607,624,607,607, // GLOBAL_LOAD_DWORD_ADDTID
623,613,613,623,623,613,613,623, // GLOBAL_LOAD_DWORD
631,626,631,626, // GLOBAL_LOAD_LDS_DWORDX3
632,627,632,627, // GLOBAL_LOAD_LDS_DWORDX4
623,630,623,623,630,623, // GLOBAL_LOAD_LDS_DWORD
640,633,640,640,633,640, // GLOBAL_LOAD_LDS_SBYTE
645,634,645,645,634,645, // GLOBAL_LOAD_LDS_SSHORT
654,635,654,654,635,654, // GLOBAL_LOAD_LDS_UBYTE
657,636,657,657,636,657, // GLOBAL_LOAD_LDS_USHORT
637,637, // GLOBAL_LOAD_MONITOR_B128
638,638, // GLOBAL_LOAD_MONITOR_B32
639,639, // GLOBAL_LOAD_MONITOR_B64
642,619,619,642,642,619,619,642, // GLOBAL_LOAD_SBYTE_D16_HI
641,621,621,641,641,621,621,641, // GLOBAL_LOAD_SBYTE_D16
640,629,629,640,640,629,629,640, // GLOBAL_LOAD_SBYTE
644,618,618,644,644,618,618,644, // GLOBAL_LOAD_SHORT_D16_HI
643,617,617,643,643,617,617,643, // GLOBAL_LOAD_SHORT_D16
645,628,628,645,645,628,628,645, // GLOBAL_LOAD_SSHORT
647,647, // GLOBAL_LOAD_TR4_B64
648,648, // GLOBAL_LOAD_TR6_B96
650,646,650,646,650,650, // GLOBAL_LOAD_TR_B128
651,649,651,649,651,651, // GLOBAL_LOAD_TR_B64
656,620,620,656,656,620,620,656, // GLOBAL_LOAD_UBYTE_D16_HI
655,622,622,655,655,622,622,655, // GLOBAL_LOAD_UBYTE_D16
654,653,653,654,654,653,653,654, // GLOBAL_LOAD_UBYTE
657,652,652,657,657,652,652,657, // GLOBAL_LOAD_USHORT
658,658, // GLOBAL_PREFETCH_B8
660,660, // GLOBAL_STORE_ASYNC_FROM_LDS_B128
661,661, // GLOBAL_STORE_ASYNC_FROM_LDS_B32
662,662, // GLOBAL_STORE_ASYNC_FROM_LDS_B64
663,663, // GLOBAL_STORE_ASYNC_FROM_LDS_B8
670,670, // GLOBAL_STORE_BLOCK
672,674,674,672,672,674,674,672, // GLOBAL_STORE_BYTE_D16_HI
671,668,668,671,671,668,668,671, // GLOBAL_STORE_BYTE
677,667,667,677,677,667,667,677, // GLOBAL_STORE_DWORDX2
678,669,669,678,678,669,669,678, // GLOBAL_STORE_DWORDX3
679,664,664,679,679,664,664,679, // GLOBAL_STORE_DWORDX4
676,659,659,676,659,659, // GLOBAL_STORE_DWORD_ADDTID
675,666,666,675,675,666,666,675, // GLOBAL_STORE_DWORD
681,673,673,681,681,673,673,681, // GLOBAL_STORE_SHORT_D16_HI
680,665,665,680,680,665,665,680, // GLOBAL_STORE_SHORT
683, // GLOBAL_WBINV
682, // GLOBAL_WB
685,685,685,685,685,685,685,685,685,685,685,685, // IMAGE_ATOMIC_ADD_FLT_NORTN
685,685,685,685,685,685,685,685,685,685,685,685, // IMAGE_ATOMIC_ADD_FLT
684,684,686,684,684,684,684,684,686,684,684,684,684,684,684,684,686,684,684,684,684,684,684,684, // IMAGE_ATOMIC_ADD_NORTN
686,684,684,684,684,684,684,684,686,684,684,684,684,684,686,684,684,684,684,684,684,684,686,684, // IMAGE_ATOMIC_ADD_NORTN
684,684,684,684,684,684,686,684,684,684,684,684,684,684,686,684,684,684,684,684,686,684,684,684, // IMAGE_ATOMIC_ADD_NORTN
684,684,684,684,686,684,684,684,684,684,684,684,686,684,684,684,684,684, // IMAGE_ATOMIC_ADD_NORTN
684,684,686,684,684,684,684,684,686,684,684,684,684,684,684,684,686,684,684,684,684,684,684,684, // IMAGE_ATOMIC_ADD
686,684,684,684,684,684,684,684,686,684,684,684,684,684,686,684,684,684,684,684,684,684,686,684, // IMAGE_ATOMIC_ADD
684,684,684,684,684,684,686,684,684,684,684,684,684,684,686,684,684,684,684,684,686,684,684,684, // IMAGE_ATOMIC_ADD
684,684,684,684,686,684,684,684,684,684,684,684,686,684,684,684,684,684, // IMAGE_ATOMIC_ADD
687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687, // IMAGE_ATOMIC_AND_NORTN
687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687, // IMAGE_ATOMIC_AND_NORTN
687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687, // IMAGE_ATOMIC_AND_NORTN
687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687, // IMAGE_ATOMIC_AND_NORTN
687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687, // IMAGE_ATOMIC_AND
687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687, // IMAGE_ATOMIC_AND
687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687, // IMAGE_ATOMIC_AND
687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687, // IMAGE_ATOMIC_AND
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP_NORTN
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP_NORTN
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP_NORTN
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP_NORTN
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP_NORTN
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688, // IMAGE_ATOMIC_CMPSWAP
689,689,690,689,689,689,689,689,690,689,689,689,689,689,689,689,690,689,689,689,689,689,689,689, // IMAGE_ATOMIC_DEC_NORTN
690,689,689,689,689,689,689,689,690,689,689,689,689,689,690,689,689,689,689,689,689,689,690,689, // IMAGE_ATOMIC_DEC_NORTN
689,689,689,689,689,689,690,689,689,689,689,689,689,689,690,689,689,689,689,689,690,689,689,689, // IMAGE_ATOMIC_DEC_NORTN
689,689,689,689,690,689,689,689,689,689,689,689,690,689,689,689,689,689, // IMAGE_ATOMIC_DEC_NORTN
689,689,690,689,689,689,689,689,690,689,689,689,689,689,689,689,690,689,689,689,689,689,689,689, // IMAGE_ATOMIC_DEC
690,689,689,689,689,689,689,689,690,689,689,689,689,689,690,689,689,689,689,689,689,689,690,689, // IMAGE_ATOMIC_DEC
689,689,689,689,689,689,690,689,689,689,689,689,689,689,690,689,689,689,689,689,690,689,689,689, // IMAGE_ATOMIC_DEC
689,689,689,689,690,689,689,689,689,689,689,689,690,689,689,689,689,689, // IMAGE_ATOMIC_DEC
691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691, // IMAGE_ATOMIC_FCMPSWAP_NORTN
691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691, // IMAGE_ATOMIC_FCMPSWAP_NORTN
691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691, // IMAGE_ATOMIC_FCMPSWAP
691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691, // IMAGE_ATOMIC_FCMPSWAP
692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692, // IMAGE_ATOMIC_FMAX_NORTN
692,692,692,692,692,692,692,692,692, // IMAGE_ATOMIC_FMAX_NORTN
692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692, // IMAGE_ATOMIC_FMAX
692,692,692,692,692,692,692,692,692, // IMAGE_ATOMIC_FMAX
693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693, // IMAGE_ATOMIC_FMIN_NORTN
693,693,693,693,693,693,693,693,693, // IMAGE_ATOMIC_FMIN_NORTN
693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693, // IMAGE_ATOMIC_FMIN
693,693,693,693,693,693,693,693,693, // IMAGE_ATOMIC_FMIN
694,694,695,694,694,694,694,694,695,694,694,694,694,694,694,694,695,694,694,694,694,694,694,694, // IMAGE_ATOMIC_INC_NORTN
695,694,694,694,694,694,694,694,695,694,694,694,694,694,695,694,694,694,694,694,694,694,695,694, // IMAGE_ATOMIC_INC_NORTN
694,694,694,694,694,694,695,694,694,694,694,694,694,694,695,694,694,694,694,694,695,694,694,694, // IMAGE_ATOMIC_INC_NORTN
694,694,694,694,695,694,694,694,694,694,694,694,695,694,694,694,694,694, // IMAGE_ATOMIC_INC_NORTN
694,694,695,694,694,694,694,694,695,694,694,694,694,694,694,694,695,694,694,694,694,694,694,694, // IMAGE_ATOMIC_INC
695,694,694,694,694,694,694,694,695,694,694,694,694,694,695,694,694,694,694,694,694,694,695,694, // IMAGE_ATOMIC_INC
694,694,694,694,694,694,695,694,694,694,694,694,694,694,695,694,694,694,694,694,695,694,694,694, // IMAGE_ATOMIC_INC
694,694,694,694,695,694,694,694,694,694,694,694,695,694,694,694,694,694, // IMAGE_ATOMIC_INC
696,696,696,696,696,696,696,696,696,696,696,696, // IMAGE_ATOMIC_MAX_FLT_NORTN
696,696,696,696,696,696,696,696,696,696,696,696, // IMAGE_ATOMIC_MAX_FLT
699,699,699,699,699,699,699,699,699,699,699,699, // IMAGE_ATOMIC_MIN_FLT_NORTN
699,699,699,699,699,699,699,699,699,699,699,699, // IMAGE_ATOMIC_MIN_FLT
702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702, // IMAGE_ATOMIC_OR_NORTN
702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702, // IMAGE_ATOMIC_OR_NORTN
702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702, // IMAGE_ATOMIC_OR_NORTN
702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702, // IMAGE_ATOMIC_OR_NORTN
702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702, // IMAGE_ATOMIC_OR
702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702, // IMAGE_ATOMIC_OR
702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702, // IMAGE_ATOMIC_OR
702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702,702, // IMAGE_ATOMIC_OR
703,703,703,703,703,703,703,703,703,703,703,703, // IMAGE_ATOMIC_PK_ADD_BF16_NORTN
703,703,703,703,703,703,703,703,703,703,703,703, // IMAGE_ATOMIC_PK_ADD_BF16
704,704,704,704,704,704,704,704,704,704,704,704, // IMAGE_ATOMIC_PK_ADD_F16_NORTN
704,704,704,704,704,704,704,704,704,704,704,704, // IMAGE_ATOMIC_PK_ADD_F16
705,705,705,705,705,705,705,705,705,705,705,705, // IMAGE_ATOMIC_RSUB_NORTN
705,705,705,705,705,705,705,705,705,705,705,705, // IMAGE_ATOMIC_RSUB
706,706,697,706,706,706,706,706,697,706,706,706,706,706,706,706,697,706,706,706,706,706,706,706, // IMAGE_ATOMIC_SMAX_NORTN
697,706,706,706,706,706,706,706,697,706,706,706,706,706,697,706,706,706,706,706,706,706,697,706, // IMAGE_ATOMIC_SMAX_NORTN
706,706,706,706,706,706,697,706,706,706,706,706,706,706,697,706,706,706,706,706,697,706,706,706, // IMAGE_ATOMIC_SMAX_NORTN
706,706,706,706,697,706,706,706,706,706,706,706,697,706,706,706,706,706, // IMAGE_ATOMIC_SMAX_NORTN
706,706,697,706,706,706,706,706,697,706,706,706,706,706,706,706,697,706,706,706,706,706,706,706, // IMAGE_ATOMIC_SMAX
697,706,706,706,706,706,706,706,697,706,706,706,706,706,697,706,706,706,706,706,706,706,697,706, // IMAGE_ATOMIC_SMAX
706,706,706,706,706,706,697,706,706,706,706,706,706,706,697,706,706,706,706,706,697,706,706,706, // IMAGE_ATOMIC_SMAX
706,706,706,706,697,706,706,706,706,706,706,706,697,706,706,706,706,706, // IMAGE_ATOMIC_SMAX
707,707,700,707,707,707,707,707,700,707,707,707,707,707,707,707,700,707,707,707,707,707,707,707, // IMAGE_ATOMIC_SMIN_NORTN
700,707,707,707,707,707,707,707,700,707,707,707,707,707,700,707,707,707,707,707,707,707,700,707, // IMAGE_ATOMIC_SMIN_NORTN
707,707,707,707,707,707,700,707,707,707,707,707,707,707,700,707,707,707,707,707,700,707,707,707, // IMAGE_ATOMIC_SMIN_NORTN
707,707,707,707,700,707,707,707,707,707,707,707,700,707,707,707,707,707, // IMAGE_ATOMIC_SMIN_NORTN
707,707,700,707,707,707,707,707,700,707,707,707,707,707,707,707,700,707,707,707,707,707,707,707, // IMAGE_ATOMIC_SMIN
700,707,707,707,707,707,707,707,700,707,707,707,707,707,700,707,707,707,707,707,707,707,700,707, // IMAGE_ATOMIC_SMIN
707,707,707,707,707,707,700,707,707,707,707,707,707,707,700,707,707,707,707,707,700,707,707,707, // IMAGE_ATOMIC_SMIN
707,707,707,707,700,707,707,707,707,707,707,707,700,707,707,707,707,707, // IMAGE_ATOMIC_SMIN
708,708,709,708,708,708,708,708,709,708,708,708,708,708,708,708,709,708,708,708,708,708,708,708, // IMAGE_ATOMIC_SUB_NORTN
709,708,708,708,708,708,708,708,709,708,708,708,708,708,709,708,708,708,708,708,708,708,709,708, // IMAGE_ATOMIC_SUB_NORTN
708,708,708,708,708,708,709,708,708,708,708,708,708,708,709,708,708,708,708,708,709,708,708,708, // IMAGE_ATOMIC_SUB_NORTN
708,708,708,708,709,708,708,708,708,708,708,708,709,708,708,708,708,708, // IMAGE_ATOMIC_SUB_NORTN
708,708,709,708,708,708,708,708,709,708,708,708,708,708,708,708,709,708,708,708,708,708,708,708, // IMAGE_ATOMIC_SUB
709,708,708,708,708,708,708,708,709,708,708,708,708,708,709,708,708,708,708,708,708,708,709,708, // IMAGE_ATOMIC_SUB
708,708,708,708,708,708,709,708,708,708,708,708,708,708,709,708,708,708,708,708,709,708,708,708, // IMAGE_ATOMIC_SUB
708,708,708,708,709,708,708,708,708,708,708,708,709,708,708,708,708,708, // IMAGE_ATOMIC_SUB
710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710, // IMAGE_ATOMIC_SWAP_NORTN
710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710, // IMAGE_ATOMIC_SWAP_NORTN
710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710, // IMAGE_ATOMIC_SWAP_NORTN
710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710, // IMAGE_ATOMIC_SWAP_NORTN
710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710, // IMAGE_ATOMIC_SWAP
710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710, // IMAGE_ATOMIC_SWAP
710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710, // IMAGE_ATOMIC_SWAP
710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710,710, // IMAGE_ATOMIC_SWAP
711,711,698,711,711,711,711,711,698,711,711,711,711,711,711,711,698,711,711,711,711,711,711,711, // IMAGE_ATOMIC_UMAX_NORTN
698,711,711,711,711,711,711,711,698,711,711,711,711,711,698,711,711,711,711,711,711,711,698,711, // IMAGE_ATOMIC_UMAX_NORTN
711,711,711,711,711,711,698,711,711,711,711,711,711,711,698,711,711,711,711,711,698,711,711,711, // IMAGE_ATOMIC_UMAX_NORTN
711,711,711,711,698,711,711,711,711,711,711,711,698,711,711,711,711,711, // IMAGE_ATOMIC_UMAX_NORTN
711,711,698,711,711,711,711,711,698,711,711,711,711,711,711,711,698,711,711,711,711,711,711,711, // IMAGE_ATOMIC_UMAX
698,711,711,711,711,711,711,711,698,711,711,711,711,711,698,711,711,711,711,711,711,711,698,711, // IMAGE_ATOMIC_UMAX
711,711,711,711,711,711,698,711,711,711,711,711,711,711,698,711,711,711,711,711,698,711,711,711, // IMAGE_ATOMIC_UMAX
711,711,711,711,698,711,711,711,711,711,711,711,698,711,711,711,711,711, // IMAGE_ATOMIC_UMAX
712,712,701,712,712,712,712,712,701,712,712,712,712,712,712,712,701,712,712,712,712,712,712,712, // IMAGE_ATOMIC_UMIN_NORTN
701,712,712,712,712,712,712,712,701,712,712,712,712,712,701,712,712,712,712,712,712,712,701,712, // IMAGE_ATOMIC_UMIN_NORTN
712,712,712,712,712,712,701,712,712,712,712,712,712,712,701,712,712,712,712,712,701,712,712,712, // IMAGE_ATOMIC_UMIN_NORTN
712,712,712,712,701,712,712,712,712,712,712,712,701,712,712,712,712,712, // IMAGE_ATOMIC_UMIN_NORTN
712,712,701,712,712,712,712,712,701,712,712,712,712,712,712,712,701,712,712,712,712,712,712,712, // IMAGE_ATOMIC_UMIN
701,712,712,712,712,712,712,712,701,712,712,712,712,712,701,712,712,712,712,712,712,712,701,712, // IMAGE_ATOMIC_UMIN
712,712,712,712,712,712,701,712,712,712,712,712,712,712,701,712,712,712,712,712,701,712,712,712, // IMAGE_ATOMIC_UMIN
712,712,712,712,701,712,712,712,712,712,712,712,701,712,712,712,712,712, // IMAGE_ATOMIC_UMIN
713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713, // IMAGE_ATOMIC_XOR_NORTN
713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713, // IMAGE_ATOMIC_XOR_NORTN
713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713, // IMAGE_ATOMIC_XOR_NORTN
713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713, // IMAGE_ATOMIC_XOR_NORTN
713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713, // IMAGE_ATOMIC_XOR
713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713, // IMAGE_ATOMIC_XOR
713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713, // IMAGE_ATOMIC_XOR
713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713,713, // IMAGE_ATOMIC_XOR
714,714,714,714,714,714,714,714,714,714, // IMAGE_BVH64_INTERSECT_RAY
715, // IMAGE_BVH8_INTERSECT_RAY
716, // IMAGE_BVH_DUAL_INTERSECT_RAY
717,717,717,717,717,717,717,717,717,717, // IMAGE_BVH_INTERSECT_RAY
742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742, // IMAGE_GATHER4H
742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742, // IMAGE_GATHER4H
742,742,742,742,742,742,742,742,742, // IMAGE_GATHER4H
721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721, // IMAGE_GATHER4_B_CL_O
721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721, // IMAGE_GATHER4_B_CL_O
720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720, // IMAGE_GATHER4_B_CL
720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720, // IMAGE_GATHER4_B_CL
720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720, // IMAGE_GATHER4_B_CL
720,720,720,720,720,720,720,720,720, // IMAGE_GATHER4_B_CL
722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722, // IMAGE_GATHER4_B_O
722,722,722,722,722,722,722,722,722, // IMAGE_GATHER4_B_O
719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719, // IMAGE_GATHER4_B
719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719, // IMAGE_GATHER4_B
719,719,719,719,719,719, // IMAGE_GATHER4_B
736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736, // IMAGE_GATHER4_CL_O
736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736, // IMAGE_GATHER4_CL_O
735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735, // IMAGE_GATHER4_CL
735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735, // IMAGE_GATHER4_CL
735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735, // IMAGE_GATHER4_CL
726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726, // IMAGE_GATHER4_C_B_CL_O
726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726, // IMAGE_GATHER4_C_B_CL_O
725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725, // IMAGE_GATHER4_C_B_CL
725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725, // IMAGE_GATHER4_C_B_CL
725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725, // IMAGE_GATHER4_C_B_CL
725,725,725,725,725,725,725,725,725, // IMAGE_GATHER4_C_B_CL
727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727, // IMAGE_GATHER4_C_B_O
727,727,727,727,727,727,727,727,727, // IMAGE_GATHER4_C_B_O
724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724, // IMAGE_GATHER4_C_B
724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724, // IMAGE_GATHER4_C_B
724,724,724,724,724,724,724,724,724,724,724,724,724,724,724, // IMAGE_GATHER4_C_B
729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729, // IMAGE_GATHER4_C_CL_O
729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729, // IMAGE_GATHER4_C_CL_O
728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728, // IMAGE_GATHER4_C_CL
728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728, // IMAGE_GATHER4_C_CL
728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728, // IMAGE_GATHER4_C_CL
728,728,728,728,728,728,728,728,728, // IMAGE_GATHER4_C_CL
733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733, // IMAGE_GATHER4_C_LZ_O
733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733, // IMAGE_GATHER4_C_LZ_O
733,733,733,733,733,733,733,733,733,733,733,733,733,733,733, // IMAGE_GATHER4_C_LZ_O
732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732, // IMAGE_GATHER4_C_LZ
732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732, // IMAGE_GATHER4_C_LZ
732,732,732,732,732,732, // IMAGE_GATHER4_C_LZ
731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731, // IMAGE_GATHER4_C_L_O
731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731, // IMAGE_GATHER4_C_L_O
730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730, // IMAGE_GATHER4_C_L
730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730, // IMAGE_GATHER4_C_L
730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730, // IMAGE_GATHER4_C_L
730,730,730,730,730,730,730,730,730, // IMAGE_GATHER4_C_L
734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734, // IMAGE_GATHER4_C_O
734,734,734,734,734,734,734,734,734, // IMAGE_GATHER4_C_O
723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723, // IMAGE_GATHER4_C
723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723, // IMAGE_GATHER4_C
723,723,723,723,723,723, // IMAGE_GATHER4_C
740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740, // IMAGE_GATHER4_LZ_O
740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740, // IMAGE_GATHER4_LZ_O
740,740,740,740,740,740, // IMAGE_GATHER4_LZ_O
739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739, // IMAGE_GATHER4_LZ
739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739, // IMAGE_GATHER4_LZ
739,739,739,739,739,739,739,739,739, // IMAGE_GATHER4_LZ
738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738, // IMAGE_GATHER4_L_O
738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738, // IMAGE_GATHER4_L_O
737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737, // IMAGE_GATHER4_L
737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737, // IMAGE_GATHER4_L
737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737, // IMAGE_GATHER4_L
741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741, // IMAGE_GATHER4_O
741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741, // IMAGE_GATHER4_O
741,741,741,741,741,741, // IMAGE_GATHER4_O
718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718, // IMAGE_GATHER4
718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718,718, // IMAGE_GATHER4
718,718,718,718,718,718,718,718,718, // IMAGE_GATHER4
743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743, // IMAGE_GET_LOD
743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743, // IMAGE_GET_LOD
743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743, // IMAGE_GET_LOD
743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743, // IMAGE_GET_LOD
743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743, // IMAGE_GET_LOD
744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744, // IMAGE_GET_RESINFO
744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744, // IMAGE_GET_RESINFO
744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744, // IMAGE_GET_RESINFO
744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744, // IMAGE_GET_RESINFO
744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744, // IMAGE_GET_RESINFO
744,744,744,744,744,744,744,744,744,744, // IMAGE_GET_RESINFO
748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748, // IMAGE_LOAD_MIP_PCK_SGN
748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748, // IMAGE_LOAD_MIP_PCK_SGN
748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748, // IMAGE_LOAD_MIP_PCK_SGN
748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748, // IMAGE_LOAD_MIP_PCK_SGN
748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748, // IMAGE_LOAD_MIP_PCK_SGN
748,748,748,748,748,748,748,748,748,748, // IMAGE_LOAD_MIP_PCK_SGN
747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747, // IMAGE_LOAD_MIP_PCK
747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747, // IMAGE_LOAD_MIP_PCK
747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747, // IMAGE_LOAD_MIP_PCK
747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747, // IMAGE_LOAD_MIP_PCK
747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747, // IMAGE_LOAD_MIP_PCK
747,747,747,747,747,747,747,747,747,747, // IMAGE_LOAD_MIP_PCK
746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746, // IMAGE_LOAD_MIP
746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746, // IMAGE_LOAD_MIP
746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746, // IMAGE_LOAD_MIP
746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746, // IMAGE_LOAD_MIP
746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746, // IMAGE_LOAD_MIP
746,746,746,746,746,746,746,746,746,746, // IMAGE_LOAD_MIP
750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750, // IMAGE_LOAD_PCK_SGN
750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750, // IMAGE_LOAD_PCK_SGN
750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750, // IMAGE_LOAD_PCK_SGN
750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750, // IMAGE_LOAD_PCK_SGN
750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750, // IMAGE_LOAD_PCK_SGN
750,750,750,750,750,750,750,750,750,750, // IMAGE_LOAD_PCK_SGN
749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749, // IMAGE_LOAD_PCK
749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749, // IMAGE_LOAD_PCK
749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749, // IMAGE_LOAD_PCK
749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749, // IMAGE_LOAD_PCK
749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749, // IMAGE_LOAD_PCK
749,749,749,749,749,749,749,749,749,749, // IMAGE_LOAD_PCK
745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745, // IMAGE_LOAD
745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745, // IMAGE_LOAD
745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745, // IMAGE_LOAD
745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745, // IMAGE_LOAD
745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745, // IMAGE_LOAD
745,745,745,745,745,745,745,745,745,745, // IMAGE_LOAD
751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751, // IMAGE_MSAA_LOAD
751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751, // IMAGE_MSAA_LOAD
751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751, // IMAGE_MSAA_LOAD_X
751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751, // IMAGE_MSAA_LOAD_X
751,751,751,751,751,751,751, // IMAGE_MSAA_LOAD_X
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755, // IMAGE_SAMPLE_B_CL_O
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755, // IMAGE_SAMPLE_B_CL_O
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755, // IMAGE_SAMPLE_B_CL_O
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755, // IMAGE_SAMPLE_B_CL_O
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755, // IMAGE_SAMPLE_B_CL_O
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755, // IMAGE_SAMPLE_B_CL_O
755,755,755,755,755,755,755,755,755,755,755,755,755, // IMAGE_SAMPLE_B_CL_O
754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754, // IMAGE_SAMPLE_B_CL
754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754, // IMAGE_SAMPLE_B_CL
754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754, // IMAGE_SAMPLE_B_CL
754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754, // IMAGE_SAMPLE_B_CL
754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754, // IMAGE_SAMPLE_B_CL
754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754, // IMAGE_SAMPLE_B_CL
754,754,754,754,754,754,754,754,754,754,754,754,754, // IMAGE_SAMPLE_B_CL
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756, // IMAGE_SAMPLE_B_O
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756, // IMAGE_SAMPLE_B_O
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756, // IMAGE_SAMPLE_B_O
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756, // IMAGE_SAMPLE_B_O
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756, // IMAGE_SAMPLE_B_O
756,756, // IMAGE_SAMPLE_B_O
753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753, // IMAGE_SAMPLE_B
753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753, // IMAGE_SAMPLE_B
753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753, // IMAGE_SAMPLE_B
753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753, // IMAGE_SAMPLE_B
753,753,753,753,753,753,753,753,753, // IMAGE_SAMPLE_B
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787, // IMAGE_SAMPLE_CD_CL_G16
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787, // IMAGE_SAMPLE_CD_CL_G16
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787, // IMAGE_SAMPLE_CD_CL_G16
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787, // IMAGE_SAMPLE_CD_CL_G16
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787, // IMAGE_SAMPLE_CD_CL_G16
789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789, // IMAGE_SAMPLE_CD_CL_O_G16
789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789, // IMAGE_SAMPLE_CD_CL_O_G16
789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789, // IMAGE_SAMPLE_CD_CL_O_G16
789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789, // IMAGE_SAMPLE_CD_CL_O_G16
789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789, // IMAGE_SAMPLE_CD_CL_O_G16
788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788, // IMAGE_SAMPLE_CD_CL_O
788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788, // IMAGE_SAMPLE_CD_CL_O
788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788, // IMAGE_SAMPLE_CD_CL_O
788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788, // IMAGE_SAMPLE_CD_CL_O
788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788, // IMAGE_SAMPLE_CD_CL_O
788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788, // IMAGE_SAMPLE_CD_CL_O
788,788,788,788,788,788,788,788,788, // IMAGE_SAMPLE_CD_CL_O
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786, // IMAGE_SAMPLE_CD_CL
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786, // IMAGE_SAMPLE_CD_CL
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786, // IMAGE_SAMPLE_CD_CL
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786, // IMAGE_SAMPLE_CD_CL
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786, // IMAGE_SAMPLE_CD_CL
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786, // IMAGE_SAMPLE_CD_CL
786,786,786,786,786,786,786,786,786, // IMAGE_SAMPLE_CD_CL
790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790, // IMAGE_SAMPLE_CD_G16
790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790, // IMAGE_SAMPLE_CD_G16
790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790, // IMAGE_SAMPLE_CD_G16
790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790, // IMAGE_SAMPLE_CD_G16
790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790, // IMAGE_SAMPLE_CD_G16
792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792, // IMAGE_SAMPLE_CD_O_G16
792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792, // IMAGE_SAMPLE_CD_O_G16
792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792, // IMAGE_SAMPLE_CD_O_G16
792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792, // IMAGE_SAMPLE_CD_O_G16
792,792,792,792,792,792, // IMAGE_SAMPLE_CD_O_G16
791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791, // IMAGE_SAMPLE_CD_O
791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791, // IMAGE_SAMPLE_CD_O
791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791, // IMAGE_SAMPLE_CD_O
791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791, // IMAGE_SAMPLE_CD_O
791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791, // IMAGE_SAMPLE_CD_O
791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791, // IMAGE_SAMPLE_CD_O
785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785, // IMAGE_SAMPLE_CD
785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785, // IMAGE_SAMPLE_CD
785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785, // IMAGE_SAMPLE_CD
785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785, // IMAGE_SAMPLE_CD
785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785, // IMAGE_SAMPLE_CD
785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785, // IMAGE_SAMPLE_CD
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794, // IMAGE_SAMPLE_CL_O
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794, // IMAGE_SAMPLE_CL_O
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794, // IMAGE_SAMPLE_CL_O
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794, // IMAGE_SAMPLE_CL_O
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794, // IMAGE_SAMPLE_CL_O
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794, // IMAGE_SAMPLE_CL_O
794,794,794,794,794,794,794,794,794,794,794,794,794, // IMAGE_SAMPLE_CL_O
793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793, // IMAGE_SAMPLE_CL
793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793, // IMAGE_SAMPLE_CL
793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793, // IMAGE_SAMPLE_CL
793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793, // IMAGE_SAMPLE_CL
793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793, // IMAGE_SAMPLE_CL
793,793,793,793,793,793,793,793, // IMAGE_SAMPLE_CL
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760, // IMAGE_SAMPLE_C_B_CL_O
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760, // IMAGE_SAMPLE_C_B_CL_O
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760, // IMAGE_SAMPLE_C_B_CL_O
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760, // IMAGE_SAMPLE_C_B_CL_O
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760, // IMAGE_SAMPLE_C_B_CL_O
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760, // IMAGE_SAMPLE_C_B_CL_O
760,760,760,760,760,760,760,760,760,760,760,760,760, // IMAGE_SAMPLE_C_B_CL_O
759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759, // IMAGE_SAMPLE_C_B_CL
759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759, // IMAGE_SAMPLE_C_B_CL
759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759, // IMAGE_SAMPLE_C_B_CL
759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759, // IMAGE_SAMPLE_C_B_CL
759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759, // IMAGE_SAMPLE_C_B_CL
759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759, // IMAGE_SAMPLE_C_B_CL
759,759,759,759,759,759,759,759,759,759,759,759,759, // IMAGE_SAMPLE_C_B_CL
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761, // IMAGE_SAMPLE_C_B_O
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761, // IMAGE_SAMPLE_C_B_O
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761, // IMAGE_SAMPLE_C_B_O
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761, // IMAGE_SAMPLE_C_B_O
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761, // IMAGE_SAMPLE_C_B_O
761,761, // IMAGE_SAMPLE_C_B_O
758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758, // IMAGE_SAMPLE_C_B
758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758, // IMAGE_SAMPLE_C_B
758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758, // IMAGE_SAMPLE_C_B
758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758, // IMAGE_SAMPLE_C_B
758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758, // IMAGE_SAMPLE_C_B
758,758, // IMAGE_SAMPLE_C_B
764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764, // IMAGE_SAMPLE_C_CD_CL_G16
764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764, // IMAGE_SAMPLE_C_CD_CL_G16
764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764, // IMAGE_SAMPLE_C_CD_CL_G16
764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764, // IMAGE_SAMPLE_C_CD_CL_G16
764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764, // IMAGE_SAMPLE_C_CD_CL_G16
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766, // IMAGE_SAMPLE_C_CD_CL_O_G16
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766, // IMAGE_SAMPLE_C_CD_CL_O_G16
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766, // IMAGE_SAMPLE_C_CD_CL_O_G16
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766, // IMAGE_SAMPLE_C_CD_CL_O_G16
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766, // IMAGE_SAMPLE_C_CD_CL_O_G16
765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765, // IMAGE_SAMPLE_C_CD_CL_O
765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765, // IMAGE_SAMPLE_C_CD_CL_O
765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765, // IMAGE_SAMPLE_C_CD_CL_O
765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765, // IMAGE_SAMPLE_C_CD_CL_O
765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765, // IMAGE_SAMPLE_C_CD_CL_O
765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765, // IMAGE_SAMPLE_C_CD_CL_O
765,765,765,765,765,765,765,765,765, // IMAGE_SAMPLE_C_CD_CL_O
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763, // IMAGE_SAMPLE_C_CD_CL
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763, // IMAGE_SAMPLE_C_CD_CL
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763, // IMAGE_SAMPLE_C_CD_CL
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763, // IMAGE_SAMPLE_C_CD_CL
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763, // IMAGE_SAMPLE_C_CD_CL
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763, // IMAGE_SAMPLE_C_CD_CL
763,763,763,763,763,763,763,763,763, // IMAGE_SAMPLE_C_CD_CL
767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767, // IMAGE_SAMPLE_C_CD_G16
767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767, // IMAGE_SAMPLE_C_CD_G16
767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767, // IMAGE_SAMPLE_C_CD_G16
767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767, // IMAGE_SAMPLE_C_CD_G16
767,767,767,767,767,767, // IMAGE_SAMPLE_C_CD_G16
769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769, // IMAGE_SAMPLE_C_CD_O_G16
769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769, // IMAGE_SAMPLE_C_CD_O_G16
769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769, // IMAGE_SAMPLE_C_CD_O_G16
769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769, // IMAGE_SAMPLE_C_CD_O_G16
769,769,769,769,769,769, // IMAGE_SAMPLE_C_CD_O_G16
768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768, // IMAGE_SAMPLE_C_CD_O
768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768, // IMAGE_SAMPLE_C_CD_O
768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768, // IMAGE_SAMPLE_C_CD_O
768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768, // IMAGE_SAMPLE_C_CD_O
768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768, // IMAGE_SAMPLE_C_CD_O
768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768, // IMAGE_SAMPLE_C_CD_O
762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762, // IMAGE_SAMPLE_C_CD
762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762, // IMAGE_SAMPLE_C_CD
762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762, // IMAGE_SAMPLE_C_CD
762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762, // IMAGE_SAMPLE_C_CD
762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762, // IMAGE_SAMPLE_C_CD
762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762, // IMAGE_SAMPLE_C_CD
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771, // IMAGE_SAMPLE_C_CL_O
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771, // IMAGE_SAMPLE_C_CL_O
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771, // IMAGE_SAMPLE_C_CL_O
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771, // IMAGE_SAMPLE_C_CL_O
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771, // IMAGE_SAMPLE_C_CL_O
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771, // IMAGE_SAMPLE_C_CL_O
771,771,771,771,771,771,771,771,771,771,771,771,771, // IMAGE_SAMPLE_C_CL_O
770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770, // IMAGE_SAMPLE_C_CL
770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770, // IMAGE_SAMPLE_C_CL
770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770, // IMAGE_SAMPLE_C_CL
770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770, // IMAGE_SAMPLE_C_CL
770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770, // IMAGE_SAMPLE_C_CL
770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770, // IMAGE_SAMPLE_C_CL
770,770,770,770,770,770,770,770,770,770,770,770,770, // IMAGE_SAMPLE_C_CL
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
774,774,774,774,774, // IMAGE_SAMPLE_C_D_CL_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
776,776,776,776,776, // IMAGE_SAMPLE_C_D_CL_O_G16
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775, // IMAGE_SAMPLE_C_D_CL_O
775,775,775, // IMAGE_SAMPLE_C_D_CL_O
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773, // IMAGE_SAMPLE_C_D_CL
773,773,773, // IMAGE_SAMPLE_C_D_CL
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777, // IMAGE_SAMPLE_C_D_G16
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777, // IMAGE_SAMPLE_C_D_G16
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777, // IMAGE_SAMPLE_C_D_G16
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777, // IMAGE_SAMPLE_C_D_G16
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777, // IMAGE_SAMPLE_C_D_G16
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777, // IMAGE_SAMPLE_C_D_G16
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777, // IMAGE_SAMPLE_C_D_G16
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777, // IMAGE_SAMPLE_C_D_G16
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777, // IMAGE_SAMPLE_C_D_G16
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779, // IMAGE_SAMPLE_C_D_O_G16
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779, // IMAGE_SAMPLE_C_D_O_G16
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779, // IMAGE_SAMPLE_C_D_O_G16
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779, // IMAGE_SAMPLE_C_D_O_G16
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779, // IMAGE_SAMPLE_C_D_O_G16
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779, // IMAGE_SAMPLE_C_D_O_G16
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779, // IMAGE_SAMPLE_C_D_O_G16
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779, // IMAGE_SAMPLE_C_D_O_G16
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779, // IMAGE_SAMPLE_C_D_O_G16
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778, // IMAGE_SAMPLE_C_D_O
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772, // IMAGE_SAMPLE_C_D
783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783, // IMAGE_SAMPLE_C_LZ_O
783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783, // IMAGE_SAMPLE_C_LZ_O
783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783, // IMAGE_SAMPLE_C_LZ_O
783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783, // IMAGE_SAMPLE_C_LZ_O
783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783, // IMAGE_SAMPLE_C_LZ_O
783,783, // IMAGE_SAMPLE_C_LZ_O
782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782, // IMAGE_SAMPLE_C_LZ
782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782, // IMAGE_SAMPLE_C_LZ
782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782, // IMAGE_SAMPLE_C_LZ
782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782, // IMAGE_SAMPLE_C_LZ
782,782,782,782,782,782,782,782,782, // IMAGE_SAMPLE_C_LZ
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781, // IMAGE_SAMPLE_C_L_O
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781, // IMAGE_SAMPLE_C_L_O
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781, // IMAGE_SAMPLE_C_L_O
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781, // IMAGE_SAMPLE_C_L_O
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781, // IMAGE_SAMPLE_C_L_O
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781, // IMAGE_SAMPLE_C_L_O
781,781,781,781,781,781,781,781,781,781,781,781,781, // IMAGE_SAMPLE_C_L_O
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780, // IMAGE_SAMPLE_C_L
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780, // IMAGE_SAMPLE_C_L
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780, // IMAGE_SAMPLE_C_L
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780, // IMAGE_SAMPLE_C_L
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780, // IMAGE_SAMPLE_C_L
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780, // IMAGE_SAMPLE_C_L
780,780,780,780,780,780,780,780,780,780,780,780,780, // IMAGE_SAMPLE_C_L
784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784, // IMAGE_SAMPLE_C_O
784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784, // IMAGE_SAMPLE_C_O
784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784, // IMAGE_SAMPLE_C_O
784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784, // IMAGE_SAMPLE_C_O
784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784, // IMAGE_SAMPLE_C_O
784,784, // IMAGE_SAMPLE_C_O
757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757, // IMAGE_SAMPLE_C
757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757, // IMAGE_SAMPLE_C
757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757, // IMAGE_SAMPLE_C
757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757, // IMAGE_SAMPLE_C
757,757,757,757,757,757,757,757,757, // IMAGE_SAMPLE_C
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
797,797,797,797,797, // IMAGE_SAMPLE_D_CL_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
799,799,799,799,799, // IMAGE_SAMPLE_D_CL_O_G16
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // IMAGE_SAMPLE_D_CL_O
798,798,798, // IMAGE_SAMPLE_D_CL_O
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // IMAGE_SAMPLE_D_CL
796,796,796, // IMAGE_SAMPLE_D_CL
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
800,800,800,800,800,800,800,800,800,800,800, // IMAGE_SAMPLE_D_G16
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802, // IMAGE_SAMPLE_D_O_G16
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802, // IMAGE_SAMPLE_D_O_G16
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802, // IMAGE_SAMPLE_D_O_G16
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802, // IMAGE_SAMPLE_D_O_G16
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802, // IMAGE_SAMPLE_D_O_G16
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802, // IMAGE_SAMPLE_D_O_G16
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802, // IMAGE_SAMPLE_D_O_G16
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802, // IMAGE_SAMPLE_D_O_G16
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802, // IMAGE_SAMPLE_D_O_G16
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801, // IMAGE_SAMPLE_D_O
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795, // IMAGE_SAMPLE_D
806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806, // IMAGE_SAMPLE_LZ_O
806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806, // IMAGE_SAMPLE_LZ_O
806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806, // IMAGE_SAMPLE_LZ_O
806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806, // IMAGE_SAMPLE_LZ_O
806,806,806,806,806,806,806,806,806, // IMAGE_SAMPLE_LZ_O
805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805, // IMAGE_SAMPLE_LZ
805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805, // IMAGE_SAMPLE_LZ
805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805, // IMAGE_SAMPLE_LZ
805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805, // IMAGE_SAMPLE_LZ
805,805,805,805,805,805,805,805,805,805,805,805,805,805, // IMAGE_SAMPLE_LZ
804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804, // IMAGE_SAMPLE_L_O
804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804, // IMAGE_SAMPLE_L_O
804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804, // IMAGE_SAMPLE_L_O
804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804, // IMAGE_SAMPLE_L_O
804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804, // IMAGE_SAMPLE_L_O
804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804, // IMAGE_SAMPLE_L_O
804,804,804,804,804,804,804,804,804,804,804,804,804, // IMAGE_SAMPLE_L_O
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803, // IMAGE_SAMPLE_L
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803, // IMAGE_SAMPLE_L
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803, // IMAGE_SAMPLE_L
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803, // IMAGE_SAMPLE_L
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803, // IMAGE_SAMPLE_L
803,803,803,803,803,803,803,803, // IMAGE_SAMPLE_L
807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807, // IMAGE_SAMPLE_O
807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807, // IMAGE_SAMPLE_O
807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807, // IMAGE_SAMPLE_O
807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807, // IMAGE_SAMPLE_O
807,807,807,807,807,807,807,807,807, // IMAGE_SAMPLE_O
752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752, // IMAGE_SAMPLE
752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752, // IMAGE_SAMPLE
752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752, // IMAGE_SAMPLE
752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752, // IMAGE_SAMPLE
752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752, // IMAGE_SAMPLE
752,752,752,752,752,752,752,752,752,752, // IMAGE_SAMPLE
810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810, // IMAGE_STORE_MIP_PCK
810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810, // IMAGE_STORE_MIP_PCK
810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810, // IMAGE_STORE_MIP_PCK
810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810, // IMAGE_STORE_MIP_PCK
810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810, // IMAGE_STORE_MIP_PCK
810,810,810,810,810,810,810,810,810,810, // IMAGE_STORE_MIP_PCK
809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809, // IMAGE_STORE_MIP
809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809, // IMAGE_STORE_MIP
809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809, // IMAGE_STORE_MIP
809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809, // IMAGE_STORE_MIP
809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809, // IMAGE_STORE_MIP
809,809,809,809,809,809,809,809,809,809, // IMAGE_STORE_MIP
811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811, // IMAGE_STORE_PCK
811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811, // IMAGE_STORE_PCK
811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811, // IMAGE_STORE_PCK
811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811, // IMAGE_STORE_PCK
811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811, // IMAGE_STORE_PCK
811,811,811,811,811,811,811,811,811,811, // IMAGE_STORE_PCK
808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808, // IMAGE_STORE
808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808, // IMAGE_STORE
808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808, // IMAGE_STORE
808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808, // IMAGE_STORE
808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808, // IMAGE_STORE
808,808,808,808,808,808,808,808,808,808, // IMAGE_STORE
812, // LDS_DIRECT_LOAD
813, // LDS_PARAM_LOAD
1284,1284,1284,1284, // SCRATCH_LOAD_BLOCK
1292,1282,1282,1292,1292,1282,1282,1292,1282,1282,1292, // SCRATCH_LOAD_DWORDX2
1292, // SCRATCH_LOAD_DWORDX2_VE
1292,1282,1282,1292, // SCRATCH_LOAD_DWORDX2
1293,1283,1283,1293,1293,1283,1283,1293,1283,1283,1293, // SCRATCH_LOAD_DWORDX3
1293, // SCRATCH_LOAD_DWORDX3_VE
1293,1283,1283,1293, // SCRATCH_LOAD_DWORDX3
1294,1280,1280,1294,1294,1280,1280,1294,1280,1280,1294, // SCRATCH_LOAD_DWORDX4
1294, // SCRATCH_LOAD_DWORDX4_VE
1294,1280,1280,1294, // SCRATCH_LOAD_DWORDX4
1291,1281,1281,1291,1291,1281,1281,1291,1281,1281,1291, // SCRATCH_LOAD_DWORD
1291, // SCRATCH_LOAD_DWORD_VE
1291,1281,1281,1291, // SCRATCH_LOAD_DWORD
1291,1297,1291,1291,1297,1297,1291,1297,1291, // SCRATCH_LOAD_LDS_DWORD
1302,1298,1302,1302,1298,1298,1302,1298,1302, // SCRATCH_LOAD_LDS_SBYTE
1307,1299,1307,1307,1299,1299,1307,1299,1307, // SCRATCH_LOAD_LDS_SSHORT
1310,1300,1310,1310,1300,1300,1310,1300,1310, // SCRATCH_LOAD_LDS_UBYTE
1313,1301,1313,1313,1301,1301,1313,1301,1313, // SCRATCH_LOAD_LDS_USHORT
1304,1287,1287,1304,1304,1287,1287,1304,1287,1287,1304, // SCRATCH_LOAD_SBYTE_D16_HI
1304, // SCRATCH_LOAD_SBYTE_D16_HI_VE
1304,1287,1287,1304, // SCRATCH_LOAD_SBYTE_D16_HI
1303,1289,1289,1303,1303,1289,1289,1303,1289,1289,1303, // SCRATCH_LOAD_SBYTE_D16
1303, // SCRATCH_LOAD_SBYTE_D16_VE
1303,1289,1289,1303, // SCRATCH_LOAD_SBYTE_D16
1302,1296,1296,1302,1302,1296,1296,1302,1296,1296,1302, // SCRATCH_LOAD_SBYTE
1302, // SCRATCH_LOAD_SBYTE_VE
1302,1296,1296,1302, // SCRATCH_LOAD_SBYTE
1306,1286,1286,1306,1306,1286,1286,1306,1286,1286,1306, // SCRATCH_LOAD_SHORT_D16_HI
1306, // SCRATCH_LOAD_SHORT_D16_HI_VE
1306,1286,1286,1306, // SCRATCH_LOAD_SHORT_D16_HI
1305,1285,1285,1305,1305,1285,1285,1305,1285,1285,1305, // SCRATCH_LOAD_SHORT_D16
1305, // SCRATCH_LOAD_SHORT_D16_VE
1305,1285,1285,1305, // SCRATCH_LOAD_SHORT_D16
1307,1295,1295,1307,1307,1295,1295,1307,1295,1295,1307, // SCRATCH_LOAD_SSHORT
1307, // SCRATCH_LOAD_SSHORT_VE
1307,1295,1295,1307, // SCRATCH_LOAD_SSHORT
1312,1288,1288,1312,1312,1288,1288,1312,1288,1288,1312, // SCRATCH_LOAD_UBYTE_D16_HI
1312, // SCRATCH_LOAD_UBYTE_D16_HI_VE
1312,1288,1288,1312, // SCRATCH_LOAD_UBYTE_D16_HI
1311,1290,1290,1311,1311,1290,1290,1311,1290,1290,1311, // SCRATCH_LOAD_UBYTE_D16
1311, // SCRATCH_LOAD_UBYTE_D16_VE
1311,1290,1290,1311, // SCRATCH_LOAD_UBYTE_D16
1310,1309,1309,1310,1310,1309,1309,1310,1309,1309,1310, // SCRATCH_LOAD_UBYTE
1310, // SCRATCH_LOAD_UBYTE_VE
1310,1309,1309,1310, // SCRATCH_LOAD_UBYTE
1313,1308,1308,1313,1313,1308,1308,1313,1308,1308,1313, // SCRATCH_LOAD_USHORT
1313, // SCRATCH_LOAD_USHORT_VE
1313,1308,1308,1313, // SCRATCH_LOAD_USHORT
1320,1320,1320,1320, // SCRATCH_STORE_BLOCK
1322,1324,1324,1322,1322,1324,1324,1322,1324,1324,1322, // SCRATCH_STORE_BYTE_D16_HI
1322, // SCRATCH_STORE_BYTE_D16_HI_VE
1322,1324,1324,1322, // SCRATCH_STORE_BYTE_D16_HI
1321,1318,1318,1321,1321,1318,1318,1321,1318,1318,1321, // SCRATCH_STORE_BYTE
1321, // SCRATCH_STORE_BYTE_VE
1321,1318,1318,1321, // SCRATCH_STORE_BYTE
1326,1317,1317,1326,1326,1317,1317,1326,1317,1317,1326, // SCRATCH_STORE_DWORDX2
1326, // SCRATCH_STORE_DWORDX2_VE
1326,1317,1317,1326, // SCRATCH_STORE_DWORDX2
1327,1319,1319,1327,1327,1319,1319,1327,1319,1319,1327, // SCRATCH_STORE_DWORDX3
1327, // SCRATCH_STORE_DWORDX3_VE
1327,1319,1319,1327, // SCRATCH_STORE_DWORDX3
1328,1314,1314,1328,1328,1314,1314,1328,1314,1314,1328, // SCRATCH_STORE_DWORDX4
1328, // SCRATCH_STORE_DWORDX4_VE
1328,1314,1314,1328, // SCRATCH_STORE_DWORDX4
1325,1316,1316,1325,1325,1316,1316,1325,1316,1316,1325, // SCRATCH_STORE_DWORD
1325, // SCRATCH_STORE_DWORD_VE
1325,1316,1316,1325, // SCRATCH_STORE_DWORD
1330,1323,1323,1330,1330,1323,1323,1330,1323,1323,1330, // SCRATCH_STORE_SHORT_D16_HI
1330, // SCRATCH_STORE_SHORT_D16_HI_VE
1330,1323,1323,1330, // SCRATCH_STORE_SHORT_D16_HI
1329,1315,1315,1329,1329,1315,1315,1329,1315,1315,1329, // SCRATCH_STORE_SHORT
1329, // SCRATCH_STORE_SHORT_VE
1329,1315,1315,1329, // SCRATCH_STORE_SHORT
815,815,815,815,815, // S_ABSDIFF_I32
814,814,814,814,814, // S_ABS_I32
825,825,816,825,825, // S_ADDC_U32
827,827,826,827,827, // S_ADDK_I32
819,819, // S_ADD_F16
820,820, // S_ADD_F32
821,821,817,821,821, // S_ADD_I32
823, // S_ADD_PC_I64
824,824,818,824,824, // S_ADD_U32
822, // S_ADD_U64
828, // S_ALLOC_VGPR
843,831,831, // S_ANDN1_SAVEEXEC_B32
844,832,832,844, // S_ANDN1_SAVEEXEC_B64
845,833,833, // S_ANDN1_WREXEC_B32
846,834,834,846, // S_ANDN1_WREXEC_B64
847,835,835,847,847, // S_ANDN2_B32
848,836,836,848,848, // S_ANDN2_B64
849,837,837, // S_ANDN2_SAVEEXEC_B32
850,838,838,850,850, // S_ANDN2_SAVEEXEC_B64
851,839,839, // S_ANDN2_WREXEC_B32
852,840,840,852, // S_ANDN2_WREXEC_B64
829,829,829,829,829, // S_AND_B32
830,830,830,830,830, // S_AND_B64
841,841,841, // S_AND_SAVEEXEC_B32
842,842,842,842,842, // S_AND_SAVEEXEC_B64
853,853,853,853,853, // S_ASHR_I32
854,854,854,854,854, // S_ASHR_I64
856,856,856,856,856,856,856,856,856,856,856,856, // S_ATC_PROBE_BUFFER
855,855,855,855,855,855,855,855,855,855,855,855, // S_ATC_PROBE
857,857,857,857,857,857,857,857,857,857,857,857,857,857, // S_ATOMIC_ADD
858,858,858,858,858,858,858,858,858,858,858,858,858,858, // S_ATOMIC_ADD_X2
859,859,859,859,859,859,859,859,859,859,859,859,859,859, // S_ATOMIC_AND
860,860,860,860,860,860,860,860,860,860,860,860,860,860, // S_ATOMIC_AND_X2
861,861,861,861,861,861,861,861,861,861,861,861,861,861, // S_ATOMIC_CMPSWAP
862,862,862,862,862,862,862,862,862,862,862,862,862,862, // S_ATOMIC_CMPSWAP_X2
863,863,863,863,863,863,863,863,863,863,863,863,863,863, // S_ATOMIC_DEC
864,864,864,864,864,864,864,864,864,864,864,864,864,864, // S_ATOMIC_DEC_X2
865,865,865,865,865,865,865,865,865,865,865,865,865,865, // S_ATOMIC_INC
866,866,866,866,866,866,866,866,866,866,866,866,866,866, // S_ATOMIC_INC_X2
867,867,867,867,867,867,867,867,867,867,867,867,867,867, // S_ATOMIC_OR
868,868,868,868,868,868,868,868,868,868,868,868,868,868, // S_ATOMIC_OR_X2
869,869,869,869,869,869,869,869,869,869,869,869,869,869, // S_ATOMIC_SMAX
870,870,870,870,870,870,870,870,870,870,870,870,870,870, // S_ATOMIC_SMAX_X2
871,871,871,871,871,871,871,871,871,871,871,871,871,871, // S_ATOMIC_SMIN
872,872,872,872,872,872,872,872,872,872,872,872,872,872, // S_ATOMIC_SMIN_X2
873,873,873,873,873,873,873,873,873,873,873,873,873,873, // S_ATOMIC_SUB
874,874,874,874,874,874,874,874,874,874,874,874,874,874, // S_ATOMIC_SUB_X2
875,875,875,875,875,875,875,875,875,875,875,875,875,875, // S_ATOMIC_SWAP
876,876,876,876,876,876,876,876,876,876,876,876,876,876, // S_ATOMIC_SWAP_X2
877,877,877,877,877,877,877,877,877,877,877,877,877,877, // S_ATOMIC_UMAX
878,878,878,878,878,878,878,878,878,878,878,878,878,878, // S_ATOMIC_UMAX_X2
879,879,879,879,879,879,879,879,879,879,879,879,879,879, // S_ATOMIC_UMIN
880,880,880,880,880,880,880,880,880,880,880,880,880,880, // S_ATOMIC_UMIN_X2
881,881,881,881,881,881,881,881,881,881,881,881,881,881, // S_ATOMIC_XOR
882,882,882,882,882,882,882,882,882,882,882,882,882,882, // S_ATOMIC_XOR_X2
884, // S_BARRIER_INIT
884, // S_BARRIER_INIT_M0
885, // S_BARRIER_JOIN
885, // S_BARRIER_JOIN_M0
886, // S_BARRIER_LEAVE
887, // S_BARRIER_SIGNAL
888, // S_BARRIER_SIGNAL_ISFIRST
888, // S_BARRIER_SIGNAL_ISFIRST_M0
887, // S_BARRIER_SIGNAL_M0
889, // S_BARRIER_WAIT
883,883,883,883, // S_BARRIER
890,890,890,890,890, // S_BCNT0_I32_B32
891,891,891,891,891, // S_BCNT0_I32_B64
892,892,892,892,892, // S_BCNT1_I32_B32
893,893,893,893,893, // S_BCNT1_I32_B64
894,894,894,894,894, // S_BFE_I32
895,895,895,895,895, // S_BFE_I64
896,896,896,896,896, // S_BFE_U32
897,897,897,897,897, // S_BFE_U64
898,898,898,898,898, // S_BFM_B32
899,899,899,899,899, // S_BFM_B64
900,900,900,900,900, // S_BITCMP0_B32
901,901,901,901,901, // S_BITCMP0_B64
902,902,902,902,902, // S_BITCMP1_B32
903,903,903,903,903, // S_BITCMP1_B64
904,904,904,904, // S_BITREPLICATE_B64_B32
905,905,905,905,905, // S_BITSET0_B32
906,906,906,906,906, // S_BITSET0_B64
907,907,907,907,907, // S_BITSET1_B32
908,908,908,908,908, // S_BITSET1_B64
909,909,909,909,910,910,910,910,910,909, // S_BRANCH
911,911,911,911,911, // S_BREV_B32
912,912,912,912,912, // S_BREV_B64
913,913,913,913,913,913,913,913,913,913,913,913,913,913, // S_BUFFER_ATOMIC_ADD
914,914,914,914,914,914,914,914,914,914,914,914,914,914, // S_BUFFER_ATOMIC_ADD_X2
915,915,915,915,915,915,915,915,915,915,915,915,915,915, // S_BUFFER_ATOMIC_AND
916,916,916,916,916,916,916,916,916,916,916,916,916,916, // S_BUFFER_ATOMIC_AND_X2
917,917,917,917,917,917,917,917,917,917,917,917,917,917, // S_BUFFER_ATOMIC_CMPSWAP
918,918,918,918,918,918,918,918,918,918,918,918,918,918, // S_BUFFER_ATOMIC_CMPSWAP_X2
919,919,919,919,919,919,919,919,919,919,919,919,919,919, // S_BUFFER_ATOMIC_DEC
920,920,920,920,920,920,920,920,920,920,920,920,920,920, // S_BUFFER_ATOMIC_DEC_X2
921,921,921,921,921,921,921,921,921,921,921,921,921,921, // S_BUFFER_ATOMIC_INC
922,922,922,922,922,922,922,922,922,922,922,922,922,922, // S_BUFFER_ATOMIC_INC_X2
923,923,923,923,923,923,923,923,923,923,923,923,923,923, // S_BUFFER_ATOMIC_OR
924,924,924,924,924,924,924,924,924,924,924,924,924,924, // S_BUFFER_ATOMIC_OR_X2
925,925,925,925,925,925,925,925,925,925,925,925,925,925, // S_BUFFER_ATOMIC_SMAX
926,926,926,926,926,926,926,926,926,926,926,926,926,926, // S_BUFFER_ATOMIC_SMAX_X2
927,927,927,927,927,927,927,927,927,927,927,927,927,927, // S_BUFFER_ATOMIC_SMIN
928,928,928,928,928,928,928,928,928,928,928,928,928,928, // S_BUFFER_ATOMIC_SMIN_X2
929,929,929,929,929,929,929,929,929,929,929,929,929,929, // S_BUFFER_ATOMIC_SUB
930,930,930,930,930,930,930,930,930,930,930,930,930,930, // S_BUFFER_ATOMIC_SUB_X2
931,931,931,931,931,931,931,931,931,931,931,931,931,931, // S_BUFFER_ATOMIC_SWAP
932,932,932,932,932,932,932,932,932,932,932,932,932,932, // S_BUFFER_ATOMIC_SWAP_X2
933,933,933,933,933,933,933,933,933,933,933,933,933,933, // S_BUFFER_ATOMIC_UMAX
934,934,934,934,934,934,934,934,934,934,934,934,934,934, // S_BUFFER_ATOMIC_UMAX_X2
935,935,935,935,935,935,935,935,935,935,935,935,935,935, // S_BUFFER_ATOMIC_UMIN
936,936,936,936,936,936,936,936,936,936,936,936,936,936, // S_BUFFER_ATOMIC_UMIN_X2
937,937,937,937,937,937,937,937,937,937,937,937,937,937, // S_BUFFER_ATOMIC_XOR
938,938,938,938,938,938,938,938,938,938,938,938,938,938, // S_BUFFER_ATOMIC_XOR_X2
939,939,939,939,939, // S_BUFFER_LOAD_B128
940,940,940,940,940, // S_BUFFER_LOAD_B256
941,941,941,941,941, // S_BUFFER_LOAD_B32
942,942,942,942,942, // S_BUFFER_LOAD_B512
943,943,943,943,943, // S_BUFFER_LOAD_B64
944,944, // S_BUFFER_LOAD_B96
946,946,946,946,946,946,946,946,946,946, // S_BUFFER_LOAD_DWORDX16
947,947,947,947,947,947,947,947,947,947, // S_BUFFER_LOAD_DWORDX2
948,948,948,948,948,948,948,948,948,948, // S_BUFFER_LOAD_DWORDX4
949,949,949,949,949,949,949,949,949,949, // S_BUFFER_LOAD_DWORDX8
945,945,945,945,945,945,945,945,945,945, // S_BUFFER_LOAD_DWORD
950,950, // S_BUFFER_LOAD_I16
951,951, // S_BUFFER_LOAD_I8
952,952, // S_BUFFER_LOAD_U16
953,953, // S_BUFFER_LOAD_U8
954, // S_BUFFER_PREFETCH_DATA
956,956,956,956,956,956,956, // S_BUFFER_STORE_DWORDX2
957,957,957,957,957,957,957, // S_BUFFER_STORE_DWORDX4
955,955,955,955,955,955,955, // S_BUFFER_STORE_DWORD
958,958,958,959,958, // S_CALL_B64
961,961,961,962,962,962,962,961, // S_CBRANCH_CDBGSYS_AND_USER
963,963,963,964,964,964,964,963, // S_CBRANCH_CDBGSYS_OR_USER
960,960,960,965,965,965,965,960, // S_CBRANCH_CDBGSYS
966,966,966,967,967,967,967,966, // S_CBRANCH_CDBGUSER
968,968,968,968,969,969,969,969,969,968, // S_CBRANCH_EXECNZ
970,970,970,970,971,971,971,971,971,970, // S_CBRANCH_EXECZ
972,972, // S_CBRANCH_G_FORK
973,973, // S_CBRANCH_I_FORK
974,974, // S_CBRANCH_JOIN
975,975,975,975,976,976,976,976,976,975, // S_CBRANCH_SCC0
977,977,977,977,978,978,978,978,978,977, // S_CBRANCH_SCC1
979,979,979,979,980,980,980,980,980,979, // S_CBRANCH_VCCNZ
981,981,981,981,982,982,982,982,982,981, // S_CBRANCH_VCCZ
983,983, // S_CEIL_F16
984,984, // S_CEIL_F32
985,985,985, // S_CLAUSE
992,992,992,992,992, // S_CMOVK_I32
990,990,990,990,990, // S_CMOV_B32
991,991,991,991,991, // S_CMOV_B64
1035,1035,1035,1035, // S_CMPK_EQ_I32
1036,1036,1036,1036, // S_CMPK_EQ_U32
1037,1037,1037,1037, // S_CMPK_GE_I32
1038,1038,1038,1038, // S_CMPK_GE_U32
1039,1039,1039,1039, // S_CMPK_GT_I32
1040,1040,1040,1040, // S_CMPK_GT_U32
1041,1041,1041,1041, // S_CMPK_LE_I32
1042,1042,1042,1042, // S_CMPK_LE_U32
1043,1043,1043,1043, // S_CMPK_LG_I32
1044,1044,1044,1044, // S_CMPK_LG_U32
1045,1045,1045,1045, // S_CMPK_LT_I32
1046,1046,1046,1046, // S_CMPK_LT_U32
993,993, // S_CMP_EQ_F16
994,994, // S_CMP_EQ_F32
995,995,995,995,995, // S_CMP_EQ_I32
996,996,996,996,996, // S_CMP_EQ_U32
997,997,997,997, // S_CMP_EQ_U64
998,998, // S_CMP_GE_F16
999,999, // S_CMP_GE_F32
1000,1000,1000,1000,1000, // S_CMP_GE_I32
1001,1001,1001,1001,1001, // S_CMP_GE_U32
1002,1002, // S_CMP_GT_F16
1003,1003, // S_CMP_GT_F32
1004,1004,1004,1004,1004, // S_CMP_GT_I32
1005,1005,1005,1005,1005, // S_CMP_GT_U32
1006,1006, // S_CMP_LE_F16
1007,1007, // S_CMP_LE_F32
1008,1008,1008,1008,1008, // S_CMP_LE_I32
1009,1009,1009,1009,1009, // S_CMP_LE_U32
1010,1010, // S_CMP_LG_F16
1011,1011, // S_CMP_LG_F32
1012,1012,1012,1012,1012, // S_CMP_LG_I32
1013,1013,1013,1013,1013, // S_CMP_LG_U32
1014,1014,1014,1014, // S_CMP_LG_U64
1015,1015, // S_CMP_LT_F16
1016,1016, // S_CMP_LT_F32
1017,1017,1017,1017,1017, // S_CMP_LT_I32
1018,1018,1018,1018,1018, // S_CMP_LT_U32
1019,1019, // S_CMP_NEQ_F16
1020,1020, // S_CMP_NEQ_F32
1021,1021, // S_CMP_NGE_F16
1022,1022, // S_CMP_NGE_F32
1023,1023, // S_CMP_NGT_F16
1024,1024, // S_CMP_NGT_F32
1025,1025, // S_CMP_NLE_F16
1026,1026, // S_CMP_NLE_F32
1027,1027, // S_CMP_NLG_F16
1028,1028, // S_CMP_NLG_F32
1029,1029, // S_CMP_NLT_F16
1030,1030, // S_CMP_NLT_F32
1031,1031, // S_CMP_O_F16
1032,1032, // S_CMP_O_F32
1033,1033, // S_CMP_U_F16
1034,1034, // S_CMP_U_F32
1047,1047,1047, // S_CODE_END
1048,1048,1048,1048,1048, // S_CSELECT_B32
1049,1049,1049,1049,1049, // S_CSELECT_B64
1052,1052, // S_CVT_F16_F32
1053,1053, // S_CVT_F32_F16
1054,1054, // S_CVT_F32_I32
1055,1055, // S_CVT_F32_U32
1056,1056, // S_CVT_HI_F32_F16
1057,1057, // S_CVT_I32_F32
1058,1058, // S_CVT_PK_RTZ_F16_F32
1059,1059, // S_CVT_U32_F32
1060,1060,1060,1060,1060,1060,1060, // S_DCACHE_DISCARD
1061,1061,1061,1061,1061,1061,1061, // S_DCACHE_DISCARD_X2
1063,1063, // S_DCACHE_INV_VOL
1062,1062,1062,1062,1062, // S_DCACHE_INV
1065, // S_DCACHE_WB_VOL
1064,1064, // S_DCACHE_WB
1066,1066,1066,1066,1066, // S_DECPERFLEVEL
1067,1067, // S_DELAY_ALU
1068,1068,1068, // S_DENORM_MODE
1070,1070,1070, // S_ENDPGM_ORDERED_PS_DONE
1071,1071,1071,1071,1071, // S_ENDPGM_SAVED
1069,1069,1069,1069,1069, // S_ENDPGM
1072,1072,1072, // S_FF0_I32_B32
1073,1073,1073, // S_FF0_I32_B64
1074,1050,1050,1074,1074, // S_FF1_I32_B32
1075,1051,1051,1075,1075, // S_FF1_I32_B64
1077,988,988,1077,1077, // S_FLBIT_I32_B32
1078,989,989,1078,1078, // S_FLBIT_I32_B64
1079,987,987,1079,1079, // S_FLBIT_I32_I64
1076,986,986,1076,1076, // S_FLBIT_I32
1080,1080, // S_FLOOR_F16
1081,1081, // S_FLOOR_F32
1082,1082, // S_FMAAK_F32
1083,1083, // S_FMAC_F16
1084,1084, // S_FMAC_F32
1085,1085, // S_FMAMK_F32
1090,1090,1090,1087,1090,1090, // S_GETPC_B64
1091,1091,1091,1091,1091, // S_GETREG_B32
1086, // S_GET_BARRIER_STATE
1086, // S_GET_BARRIER_STATE_M0
1088, // S_GET_SHADER_CYCLES_U64
1089, // S_GET_WAVEID_IN_WORKGROUP
1092,1092, // S_GL1_INV
1093,1093,1093,1093,1093, // S_ICACHE_INV
1094,1094,1094,1094,1094, // S_INCPERFLEVEL
1095,1210, // S_INST_PREFETCH
1096,1096,1096,1096,1096, // S_LOAD_B128
1097,1097,1097,1097,1097, // S_LOAD_B256
1098,1098,1098,1098,1098, // S_LOAD_B32
1099,1099,1099,1099,1099, // S_LOAD_B512
1100,1100,1100,1100,1100, // S_LOAD_B64
1101,1101, // S_LOAD_B96
1103,1103,1103,1103,1103,1103,1103,1103,1103,1103, // S_LOAD_DWORDX16
1104,1104,1104,1104,1104,1104,1104,1104,1104,1104, // S_LOAD_DWORDX2
1105,1105,1105,1105,1105,1105,1105,1105,1105,1105, // S_LOAD_DWORDX4
1106,1106,1106,1106,1106,1106,1106,1106,1106,1106, // S_LOAD_DWORDX8
1102,1102,1102,1102,1102,1102,1102,1102,1102,1102, // S_LOAD_DWORD
1107,1107, // S_LOAD_I16
1108,1108, // S_LOAD_I8
1109,1109, // S_LOAD_U16
1110,1110, // S_LOAD_U8
1111,1111,1111,1111, // S_LSHL1_ADD_U32
1112,1112,1112,1112, // S_LSHL2_ADD_U32
1113,1113,1113,1113, // S_LSHL3_ADD_U32
1114,1114,1114,1114, // S_LSHL4_ADD_U32
1115,1115,1115,1115,1115, // S_LSHL_B32
1116,1116,1116,1116,1116, // S_LSHL_B64
1117,1117,1117,1117,1117, // S_LSHR_B32
1118,1118,1118,1118,1118, // S_LSHR_B64
1125, // S_MAXIMUM_F16
1126, // S_MAXIMUM_F32
1119,1122, // S_MAX_F16
1120,1123, // S_MAX_F32
1121,1121,1121,1121,1121, // S_MAX_I32
1124,1124,1124,1124,1124, // S_MAX_U32
1127,1127, // S_MEMREALTIME
1128,1128,1128, // S_MEMTIME
1135, // S_MINIMUM_F16
1136, // S_MINIMUM_F32
1129,1132, // S_MIN_F16
1130,1133, // S_MIN_F32
1131,1131,1131,1131,1131, // S_MIN_I32
1134,1134,1134,1134,1134, // S_MIN_U32
1137, // S_MONITOR_SLEEP
1140,1140,1140,1140,1140, // S_MOVK_I32
1141,1141,1141,1141,1141, // S_MOVRELD_B32
1142,1142,1142,1142,1142, // S_MOVRELD_B64
1145,1145,1145, // S_MOVRELSD_2_B32
1143,1143,1143,1143,1143, // S_MOVRELS_B32
1144,1144,1144,1144,1144, // S_MOVRELS_B64
1138,1138,1138,1138,1138, // S_MOV_B32
1139,1139,1139,1139,1139, // S_MOV_B64
1152,1152,1152,1152,1152, // S_MULK_I32
1146,1146, // S_MUL_F16
1147,1147, // S_MUL_F32
1148,1148,1148,1148, // S_MUL_HI_I32
1149,1149,1149,1149, // S_MUL_HI_U32
1150,1150,1150,1150,1150, // S_MUL_I32
1151, // S_MUL_U64
1153,1153,1153,1153,1153, // S_NAND_B32
1154,1154,1154,1154,1154, // S_NAND_B64
1155,1155,1155, // S_NAND_SAVEEXEC_B32
1156,1156,1156,1156,1156, // S_NAND_SAVEEXEC_B64
1157,1157,1157,1157,1157, // S_NOP
1158,1158,1158,1158,1158, // S_NOR_B32
1159,1159,1159,1159,1159, // S_NOR_B64
1160,1160,1160, // S_NOR_SAVEEXEC_B32
1161,1161,1161,1161,1161, // S_NOR_SAVEEXEC_B64
1162,1162,1162,1162,1162, // S_NOT_B32
1163,1163,1163,1163,1163, // S_NOT_B64
1174,1166,1166, // S_ORN1_SAVEEXEC_B32
1175,1167,1167,1175, // S_ORN1_SAVEEXEC_B64
1176,1168,1168,1176,1176, // S_ORN2_B32
1177,1169,1169,1177,1177, // S_ORN2_B64
1178,1170,1170, // S_ORN2_SAVEEXEC_B32
1179,1171,1171,1179,1179, // S_ORN2_SAVEEXEC_B64
1164,1164,1164,1164,1164, // S_OR_B32
1165,1165,1165,1165,1165, // S_OR_B64
1172,1172,1172, // S_OR_SAVEEXEC_B32
1173,1173,1173,1173,1173, // S_OR_SAVEEXEC_B64
1180,1180,1180,1180, // S_PACK_HH_B32_B16
1181,1181, // S_PACK_HL_B32_B16
1182,1182,1182,1182, // S_PACK_LH_B32_B16
1183,1183,1183,1183, // S_PACK_LL_B32_B16
1185, // S_PREFETCH_DATA_PC_REL
1184, // S_PREFETCH_DATA
1187, // S_PREFETCH_INST_PC_REL
1186, // S_PREFETCH_INST
1188,1188,1188,1188,1188, // S_QUADMASK_B32
1189,1189,1189,1189,1189, // S_QUADMASK_B64
1190,1190,1190,1191,1190,1190, // S_RFE_B64
1192, // S_RFE_RESTORE_B64
1193,1193, // S_RNDNE_F16
1194,1194, // S_RNDNE_F32
1195,1195,1195, // S_ROUND_MODE
1197,1197,1197,1197,1197,1197,1197, // S_SCRATCH_LOAD_DWORDX2
1198,1198,1198,1198,1198,1198,1198, // S_SCRATCH_LOAD_DWORDX4
1196,1196,1196,1196,1196,1196,1196, // S_SCRATCH_LOAD_DWORD
1200,1200,1200,1200,1200,1200,1200, // S_SCRATCH_STORE_DWORDX2
1201,1201,1201,1201,1201,1201,1201, // S_SCRATCH_STORE_DWORDX4
1199,1199,1199,1199,1199,1199,1199, // S_SCRATCH_STORE_DWORD
1205,1205,1205,1205,1205, // S_SENDMSGHALT
1203,1203,1204,1204,1202,1202,1202,1202,1202, // S_SENDMSG
1213,1213,1213,1213,1213, // S_SETHALT
1214,1214,1214,1214,1214, // S_SETKILL
1215,1215,1215,1211,1215,1215, // S_SETPC_B64
1217, // S_SETPRIO_INC_WG
1216,1216,1216,1216,1216, // S_SETPRIO
1218,1218,1218,1218,1218, // S_SETREG_B32
1219,1219,1219,1219,1219, // S_SETREG_IMM32_B32
1220,1220, // S_SETVSKIP
1206, // S_SET_GPR_IDX_IDX
1207, // S_SET_GPR_IDX_MODE
1208, // S_SET_GPR_IDX_OFF
1209, // S_SET_GPR_IDX_ON
1212, // S_SET_VGPR_MSB
1221,1221,1221,1221,1221, // S_SEXT_I32_I16
1222,1222,1222,1222,1222, // S_SEXT_I32_I8
1224, // S_SLEEP_VAR
1223,1223,1223,1223,1223, // S_SLEEP
1226,1226,1226,1226,1226,1226,1226, // S_STORE_DWORDX2
1227,1227,1227,1227,1227,1227,1227, // S_STORE_DWORDX4
1225,1225,1225,1225,1225,1225,1225, // S_STORE_DWORD
1236,1236,1228,1236,1236, // S_SUBB_U32
1237,1237, // S_SUBVECTOR_LOOP_BEGIN
1238,1238, // S_SUBVECTOR_LOOP_END
1231,1231, // S_SUB_F16
1232,1232, // S_SUB_F32
1233,1233,1229,1233,1233, // S_SUB_I32
1235,1235,1230,1235,1235, // S_SUB_U32
1234, // S_SUB_U64
1240,1240,1240,1239,1240,1240, // S_SWAPPC_B64
1241,1241,1241,1241,1241, // S_TRAP
1242,1242, // S_TRUNC_F16
1243,1243, // S_TRUNC_F32
1245,1245,1245,1244,1244,1244,1244,1244, // S_TTRACEDATA
1246,1246,1246, // S_VERSION
1263,1263,1247, // S_WAITCNT_DEPCTR
1264,1264, // S_WAITCNT_EXPCNT
1265,1265, // S_WAITCNT_LGKMCNT
1266,1266, // S_WAITCNT_VMCNT
1267,1267, // S_WAITCNT_VSCNT
1262,1262,1262,1262,1262, // S_WAITCNT
1248, // S_WAIT_ASYNCCNT
1249, // S_WAIT_BVHCNT
1250, // S_WAIT_DSCNT
1251,1251, // S_WAIT_EVENT
1252, // S_WAIT_EXPCNT
1253,1253,1253, // S_WAIT_IDLE
1254, // S_WAIT_KMCNT
1256, // S_WAIT_LOADCNT_DSCNT
1255, // S_WAIT_LOADCNT
1257, // S_WAIT_SAMPLECNT
1259, // S_WAIT_STORECNT_DSCNT
1258, // S_WAIT_STORECNT
1260, // S_WAIT_TENSORCNT
1261, // S_WAIT_XCNT
1269, // S_WAKEUP_BARRIER
1269, // S_WAKEUP_BARRIER_M0
1268,1268,1268,1268, // S_WAKEUP
1270,1270,1270,1270,1270, // S_WQM_B32
1271,1271,1271,1271,1271, // S_WQM_B64
1272,1272,1272,1272,1272, // S_XNOR_B32
1273,1273,1273,1273,1273, // S_XNOR_B64
1274,1274,1274, // S_XNOR_SAVEEXEC_B32
1275,1275,1275,1275,1275, // S_XNOR_SAVEEXEC_B64
1276,1276,1276,1276,1276, // S_XOR_B32
1277,1277,1277,1277,1277, // S_XOR_B64
1278,1278,1278, // S_XOR_SAVEEXEC_B32
1279,1279,1279,1279,1279, // S_XOR_SAVEEXEC_B64
1338,1334,1338,1338,1338,1334,1338,1338,1338,1334,1338,1338,1338,1334,1338,1338,1334,1334,1334,1334,1338,1338,1338,1338, // TBUFFER_LOAD_FORMAT_D16_XYZW
1337,1333,1337,1337,1337,1333,1337,1337,1337,1333,1337,1337,1337,1333,1337,1337,1333,1333,1333,1333,1337,1337,1337,1337, // TBUFFER_LOAD_FORMAT_D16_XYZ
1336,1332,1336,1336,1336,1332,1336,1336,1336,1332,1336,1336,1336,1332,1336,1336,1332,1332,1332,1332,1336,1336,1336,1336, // TBUFFER_LOAD_FORMAT_D16_XY
1335,1331,1335,1335,1335,1331,1335,1335,1335,1331,1335,1335,1335,1331,1335,1335,1331,1331,1331,1331,1335,1335,1335,1335, // TBUFFER_LOAD_FORMAT_D16_X
1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342, // TBUFFER_LOAD_FORMAT_XYZW
1342, // TBUFFER_LOAD_FORMAT_XYZW
1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341, // TBUFFER_LOAD_FORMAT_XYZ
1341, // TBUFFER_LOAD_FORMAT_XYZ
1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340, // TBUFFER_LOAD_FORMAT_XY
1340, // TBUFFER_LOAD_FORMAT_XY
1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339,1339, // TBUFFER_LOAD_FORMAT_X
1339, // TBUFFER_LOAD_FORMAT_X
1350,1346,1350,1350,1350,1346,1350,1350,1350,1346,1350,1350,1350,1346,1350,1350,1346,1346,1346,1346,1350,1350,1350,1350, // TBUFFER_STORE_FORMAT_D16_XYZW
1349,1345,1349,1349,1349,1345,1349,1349,1349,1345,1349,1349,1349,1345,1349,1349,1345,1345,1345,1345,1349,1349,1349,1349, // TBUFFER_STORE_FORMAT_D16_XYZ
1348,1344,1348,1348,1348,1344,1348,1348,1348,1344,1348,1348,1348,1344,1348,1348,1344,1344,1344,1344,1348,1348,1348,1348, // TBUFFER_STORE_FORMAT_D16_XY
1347,1343,1347,1347,1347,1343,1347,1347,1347,1343,1347,1347,1347,1343,1347,1347,1343,1343,1343,1343,1347,1347,1347,1347, // TBUFFER_STORE_FORMAT_D16_X
1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354, // TBUFFER_STORE_FORMAT_XYZW
1354, // TBUFFER_STORE_FORMAT_XYZW
1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353, // TBUFFER_STORE_FORMAT_XYZ
1353, // TBUFFER_STORE_FORMAT_XYZ
1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352, // TBUFFER_STORE_FORMAT_XY
1352, // TBUFFER_STORE_FORMAT_XY
1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351,1351, // TBUFFER_STORE_FORMAT_X
1351, // TBUFFER_STORE_FORMAT_X
1355, // TENSOR_LOAD_TO_LDS_D2
1355, // TENSOR_LOAD_TO_LDS
1356, // TENSOR_SAVE
1357, // TENSOR_STOP
1358, // TENSOR_STORE_FROM_LDS_D2
1358, // TENSOR_STORE_FROM_LDS
1359, // V_ACCVGPR_MOV_B32
1360, // V_ACCVGPR_READ_B32
1361, // V_ACCVGPR_WRITE_B32
1363,1363,1363,1363,1362,1362,1362,1362, // V_ADD3_U32
1427,1428,1429,1430, // V_ADDC_CO_U32
1431,1432,1432,1433,1433,1434, // V_ADDC_U32
1364,1364,1364,1364,1364,1364,1364,1364,1364,1364,1364,1364,1364,1364,1364,1364,1364,1364,1365,1365,1365,1367,1367,1367, // V_ADD_CO_CI_U32
1367,1366,1366,1366,1368,1368,1368, // V_ADD_CO_CI_U32
1370,1371,1373,1373,1373,1373,1369,1369,1369,1372,1374, // V_ADD_CO_U32
1375,1375,1375,1376,1376,1377,1377,1375,1375,1375,1375,1376,1376,1378,1378,1378,1378,1377,1377,1379,1379,1379,1375,1375, // V_ADD_F16
1375,1375,1376,1376,1378,1378,1378,1378,1377,1377, // V_ADD_F16
1380,1380,1380,1380,1380,1380,1380,1381,1381,1381,1381,1381,1383,1383,1383,1383,1382,1382,1382,1382,1382,1384,1384,1384, // V_ADD_F32
1386,1387,1389,1385,1388,1385,1385,1385, // V_ADD_F64
1390, // V_ADD_I16
1392,1393,1391, // V_ADD_I32
1395,1395,1395,1395,1394,1394,1394,1394, // V_ADD_LSHL_U32
1397,1397,1396, // V_ADD_MAX_I32
1399,1399,1398, // V_ADD_MAX_U32
1401,1401,1400, // V_ADD_MIN_I32
1403,1403,1402, // V_ADD_MIN_U32
1405,1405,1405,1405,1404,1404,1405,1405,1405,1405,1404,1404, // V_ADD_NC_I16V_ADD_I16
1404, // V_ADD_NC_I16
1407,1407,1407,1407,1406,1406,1406, // V_ADD_NC_I32
1409,1409,1409,1409,1408,1408,1408,1409,1409,1409,1409,1408,1408, // V_ADD_NC_U16
1410,1410,1410,1410,1410,1410,1411,1411,1411,1413,1413,1413,1413,1412,1412,1412,1414, // V_ADD_NC_U32
1419,1420,1421,1422,1422, // V_ADD_U16
1423,1423,1424,1424,1425,1425,1426,1426, // V_ADD_U32
1415,1416,1418,1417, // V_ADD_U64
1436,1436,1436,1436,1435,1435,1436,1436,1436,1436,1435,1435, // V_ALIGNBIT_B32V_ALIGNBIT_B32
1435,1435,1435,1435, // V_ALIGNBIT_B32
1438,1438,1438,1438,1437,1437,1438,1438,1438,1438,1437,1437, // V_ALIGNBYTE_B32V_ALIGNBYTE_B32
1437,1437,1437,1437, // V_ALIGNBYTE_B32
1440,1440,1440,1440,1439,1439,1440,1440,1440,1440,1439,1439, // V_AND_B16
1441,1441,1441,1441,1441,1441,1441,1442,1442,1442,1442,1442,1444,1444,1444,1444,1443,1443,1443,1443,1443,1445,1445,1445, // V_AND_B32
1447,1447,1447,1447,1446,1446,1446,1446, // V_AND_OR_B32
1456,1457,1458,1459,1459,1459,1459,1455,1455,1455,1460,1460,1459,1459,1459,1459,1455,1455, // V_ASHRREV_I16
1461,1461,1461,1461,1461,1461,1461,1462,1462,1462,1462,1462,1464,1464,1464,1464,1463,1463,1463,1463,1463,1465,1465,1465, // V_ASHRREV_I32
1467,1466,1466,1466,1466,1466, // V_ASHRREV_I64
1448,1449, // V_ASHR_I32
1450, // V_ASHR_I64
1452,1452,1451,1451, // V_ASHR_PK_I8_I32
1454,1454,1453,1453, // V_ASHR_PK_U8_I32
1469,1471,1471,1471,1471,1468,1468,1468,1470,1468, // V_BCNT_U32_B32
1473,1473,1473,1473,1472,1472,1472,1472,1472, // V_BFE_I32
1475,1475,1475,1475,1474,1474,1474,1474,1474, // V_BFE_U32
1477,1477,1477,1477,1476,1476,1476,1476,1476, // V_BFI_B32
1479,1481,1481,1481,1481,1478,1478,1478,1480,1478, // V_BFM_B32
1482,1482,1482,1482,1482,1482,1482,1483,1483,1483,1483,1483,1485,1485,1485,1485,1484,1484,1484,1484,1484,1486,1486,1486, // V_BFREV_B32
1488,1488,1487,1488,1488,1487,1487, // V_BITOP3_B16
1490,1490,1489,1489, // V_BITOP3_B32
1491,1491,1491,1492,1492,1493,1493,1491,1491,1491,1491,1492,1492,1494,1494,1494,1494,1493,1493,1495,1495,1495,1491,1491, // V_CEIL_F16
1491,1491,1492,1492,1494,1494,1494,1494,1493,1493, // V_CEIL_F16
1496,1496,1496,1496,1496,1496,1496,1497,1497,1497,1497,1497,1499,1499,1499,1499,1498,1498,1498,1498,1498,1500,1500,1500, // V_CEIL_F32
1501,1501,1502,1502,1502,1502,1502,1504,1503,1503,1503,1503,1503, // V_CEIL_F64
1505,1505,1505,1505,1505,1505, // V_CLREXCP
1506,1506,1506,1506,1507,1507,1509,1509,1509,1509,1508,1508, // V_CLS_I32
1510,1510,1510,1510,1511,1511,1513,1513,1513,1513,1512,1512, // V_CLZ_I32_U32
1978,1979, // V_CMPSX_EQ_F32
1980,1981, // V_CMPSX_EQ_F64
1982,1983, // V_CMPSX_F_F32
1984,1985, // V_CMPSX_F_F64
1986,1987, // V_CMPSX_GE_F32
1988,1989, // V_CMPSX_GE_F64
1990,1991, // V_CMPSX_GT_F32
1992,1993, // V_CMPSX_GT_F64
1994,1995, // V_CMPSX_LE_F32
1996,1997, // V_CMPSX_LE_F64
1998,1999, // V_CMPSX_LG_F32
2000,2001, // V_CMPSX_LG_F64
2002,2003, // V_CMPSX_LT_F32
2004,2005, // V_CMPSX_LT_F64
2006,2007, // V_CMPSX_NEQ_F32
2008,2009, // V_CMPSX_NEQ_F64
2010,2011, // V_CMPSX_NGE_F32
2012,2013, // V_CMPSX_NGE_F64
2014,2015, // V_CMPSX_NGT_F32
2016,2017, // V_CMPSX_NGT_F64
2018,2019, // V_CMPSX_NLE_F32
2020,2021, // V_CMPSX_NLE_F64
2022,2023, // V_CMPSX_NLG_F32
2024,2025, // V_CMPSX_NLG_F64
2026,2027, // V_CMPSX_NLT_F32
2028,2029, // V_CMPSX_NLT_F64
2030,2031, // V_CMPSX_O_F32
2032,2033, // V_CMPSX_O_F64
2034,2035, // V_CMPSX_TRU_F32
2036,2037, // V_CMPSX_TRU_F64
2038,2039, // V_CMPSX_U_F32
2040,2041, // V_CMPSX_U_F64
1914,1915, // V_CMPS_EQ_F32
1916,1917, // V_CMPS_EQ_F64
1918,1919, // V_CMPS_F_F32
1920,1921, // V_CMPS_F_F64
1922,1923, // V_CMPS_GE_F32
1924,1925, // V_CMPS_GE_F64
1926,1927, // V_CMPS_GT_F32
1928,1929, // V_CMPS_GT_F64
1930,1931, // V_CMPS_LE_F32
1932,1933, // V_CMPS_LE_F64
1934,1935, // V_CMPS_LG_F32
1936,1937, // V_CMPS_LG_F64
1938,1939, // V_CMPS_LT_F32
1940,1941, // V_CMPS_LT_F64
1942,1943, // V_CMPS_NEQ_F32
1944,1945, // V_CMPS_NEQ_F64
1946,1947, // V_CMPS_NGE_F32
1948,1949, // V_CMPS_NGE_F64
1950,1951, // V_CMPS_NGT_F32
1952,1953, // V_CMPS_NGT_F64
1954,1955, // V_CMPS_NLE_F32
1956,1957, // V_CMPS_NLE_F64
1958,1959, // V_CMPS_NLG_F32
1960,1961, // V_CMPS_NLG_F64
1962,1963, // V_CMPS_NLT_F32
1964,1965, // V_CMPS_NLT_F64
1966,1967, // V_CMPS_O_F32
1968,1969, // V_CMPS_O_F64
1970,1971, // V_CMPS_TRU_F32
1972,1973, // V_CMPS_TRU_F64
1974,1975, // V_CMPS_U_F32
1976,1977, // V_CMPS_U_F64
2043,2043,2044,2044,2042,2042,2042,2042,2043,2043,2045,2045,2045,2045,2044,2044,2046,2046,2042,2042,2042,2042,2042,2043, // V_CMPX_CLASS_F16
2043,2045,2045,2045,2045,2044,2044, // V_CMPX_CLASS_F16
2047,2047,2047,2047,2048,2048,2048,2048,2048,2050,2050,2050,2050,2049,2049,2049,2049,2049,2051,2051,2047, // V_CMPX_CLASS_F32
2052,2052,2052,2052,2052,2053,2053,2053,2053,2053, // V_CMPX_CLASS_F64
2055,2055,2056,2056,2054,2054,2054,2054,2055,2055,2057,2057,2057,2057,2056,2056,2058,2058,2054,2054,2054,2054,2054,2055, // V_CMPX_EQ_F16
2055,2057,2057,2057,2057,2056,2056, // V_CMPX_EQ_F16
2059,2059,2059,2059,2060,2060,2060,2060,2060,2062,2062,2062,2062,2061,2061,2061,2061,2061,2063,2063,2059, // V_CMPX_EQ_F32
2064,2064,2064,2064,2064,2065,2065,2065,2065,2065, // V_CMPX_EQ_F64
2067,2067,2068,2068,2066,2066,2066,2066,2067,2067,2069,2069,2069,2069,2068,2068,2070,2070,2066,2066,2066,2066,2066,2067, // V_CMPX_EQ_I16
2067,2069,2069,2069,2069,2068,2068, // V_CMPX_EQ_I16
2071,2071,2071,2071,2072,2072,2072,2072,2072,2074,2074,2074,2074,2073,2073,2073,2073,2073,2075,2075,2071, // V_CMPX_EQ_I32
2076,2076,2076,2076,2076,2077,2077,2077,2077,2077, // V_CMPX_EQ_I64
2079,2079,2080,2080,2078,2078,2078,2078,2079,2079,2081,2081,2081,2081,2080,2080,2082,2082,2078,2078,2078,2078,2078,2079, // V_CMPX_EQ_U16
2079,2081,2081,2081,2081,2080,2080, // V_CMPX_EQ_U16
2083,2083,2083,2083,2084,2084,2084,2084,2084,2086,2086,2086,2086,2085,2085,2085,2085,2085,2087,2087,2083, // V_CMPX_EQ_U32
2088,2088,2088,2088,2088,2089,2089,2089,2089,2089, // V_CMPX_EQ_U64
2091,2091,2092,2092,2090,2090,2091,2093,2093,2092,2094,2094,2090,2090,2090,2091,2093,2093,2092, // V_CMPX_F_F16
2095,2095,2096,2096,2096,2096,2098,2098,2097,2097,2097,2097,2099,2099,2095, // V_CMPX_F_F32
2100,2100,2100,2100,2101,2101,2101,2101, // V_CMPX_F_F64
2103,2104,2105,2102, // V_CMPX_F_I16
2106,2106,2107,2107,2107,2107,2109,2109,2108,2108,2108,2108,2110,2110,2106, // V_CMPX_F_I32
2111,2111,2111,2111,2112,2112,2112,2112, // V_CMPX_F_I64
2114,2115,2116,2113, // V_CMPX_F_U16
2117,2117,2118,2118,2118,2118,2120,2120,2119,2119,2119,2119,2121,2121,2117, // V_CMPX_F_U32
2122,2122,2122,2122,2123,2123,2123,2123, // V_CMPX_F_U64
2125,2125,2126,2126,2124,2124,2124,2124,2125,2125,2127,2127,2127,2127,2126,2126,2128,2128,2124,2124,2124,2124,2124,2125, // V_CMPX_GE_F16
2125,2127,2127,2127,2127,2126,2126, // V_CMPX_GE_F16
2129,2129,2129,2129,2130,2130,2130,2130,2130,2132,2132,2132,2132,2131,2131,2131,2131,2131,2133,2133,2129, // V_CMPX_GE_F32
2134,2134,2134,2134,2134,2135,2135,2135,2135,2135, // V_CMPX_GE_F64
2137,2137,2138,2138,2136,2136,2136,2136,2137,2137,2139,2139,2139,2139,2138,2138,2140,2140,2136,2136,2136,2136,2136,2137, // V_CMPX_GE_I16
2137,2139,2139,2139,2139,2138,2138, // V_CMPX_GE_I16
2141,2141,2141,2141,2142,2142,2142,2142,2142,2144,2144,2144,2144,2143,2143,2143,2143,2143,2145,2145,2141, // V_CMPX_GE_I32
2146,2146,2146,2146,2146,2147,2147,2147,2147,2147, // V_CMPX_GE_I64
2149,2149,2150,2150,2148,2148,2148,2148,2149,2149,2151,2151,2151,2151,2150,2150,2152,2152,2148,2148,2148,2148,2148,2149, // V_CMPX_GE_U16
2149,2151,2151,2151,2151,2150,2150, // V_CMPX_GE_U16
2153,2153,2153,2153,2154,2154,2154,2154,2154,2156,2156,2156,2156,2155,2155,2155,2155,2155,2157,2157,2153, // V_CMPX_GE_U32
2158,2158,2158,2158,2158,2159,2159,2159,2159,2159, // V_CMPX_GE_U64
2161,2161,2162,2162,2160,2160,2160,2160,2161,2161,2163,2163,2163,2163,2162,2162,2164,2164,2160,2160,2160,2160,2160,2161, // V_CMPX_GT_F16
2161,2163,2163,2163,2163,2162,2162, // V_CMPX_GT_F16
2165,2165,2165,2165,2166,2166,2166,2166,2166,2168,2168,2168,2168,2167,2167,2167,2167,2167,2169,2169,2165, // V_CMPX_GT_F32
2170,2170,2170,2170,2170,2171,2171,2171,2171,2171, // V_CMPX_GT_F64
2173,2173,2174,2174,2172,2172,2172,2172,2173,2173,2175,2175,2175,2175,2174,2174,2176,2176,2172,2172,2172,2172,2172,2173, // V_CMPX_GT_I16
2173,2175,2175,2175,2175,2174,2174, // V_CMPX_GT_I16
2177,2177,2177,2177,2178,2178,2178,2178,2178,2180,2180,2180,2180,2179,2179,2179,2179,2179,2181,2181,2177, // V_CMPX_GT_I32
2182,2182,2182,2182,2182,2183,2183,2183,2183,2183, // V_CMPX_GT_I64
2185,2185,2186,2186,2184,2184,2184,2184,2185,2185,2187,2187,2187,2187,2186,2186,2188,2188,2184,2184,2184,2184,2184,2185, // V_CMPX_GT_U16
2185,2187,2187,2187,2187,2186,2186, // V_CMPX_GT_U16
2189,2189,2189,2189,2190,2190,2190,2190,2190,2192,2192,2192,2192,2191,2191,2191,2191,2191,2193,2193,2189, // V_CMPX_GT_U32
2194,2194,2194,2194,2194,2195,2195,2195,2195,2195, // V_CMPX_GT_U64
2197,2197,2198,2198,2196,2196,2196,2196,2197,2197,2199,2199,2199,2199,2198,2198,2200,2200,2196,2196,2196,2196,2196,2197, // V_CMPX_LE_F16
2197,2199,2199,2199,2199,2198,2198, // V_CMPX_LE_F16
2201,2201,2201,2201,2202,2202,2202,2202,2202,2204,2204,2204,2204,2203,2203,2203,2203,2203,2205,2205,2201, // V_CMPX_LE_F32
2206,2206,2206,2206,2206,2207,2207,2207,2207,2207, // V_CMPX_LE_F64
2209,2209,2210,2210,2208,2208,2208,2208,2209,2209,2211,2211,2211,2211,2210,2210,2212,2212,2208,2208,2208,2208,2208,2209, // V_CMPX_LE_I16
2209,2211,2211,2211,2211,2210,2210, // V_CMPX_LE_I16
2213,2213,2213,2213,2214,2214,2214,2214,2214,2216,2216,2216,2216,2215,2215,2215,2215,2215,2217,2217,2213, // V_CMPX_LE_I32
2218,2218,2218,2218,2218,2219,2219,2219,2219,2219, // V_CMPX_LE_I64
2221,2221,2222,2222,2220,2220,2220,2220,2221,2221,2223,2223,2223,2223,2222,2222,2224,2224,2220,2220,2220,2220,2220,2221, // V_CMPX_LE_U16
2221,2223,2223,2223,2223,2222,2222, // V_CMPX_LE_U16
2225,2225,2225,2225,2226,2226,2226,2226,2226,2228,2228,2228,2228,2227,2227,2227,2227,2227,2229,2229,2225, // V_CMPX_LE_U32
2230,2230,2230,2230,2230,2231,2231,2231,2231,2231, // V_CMPX_LE_U64
2233,2233,2234,2234,2232,2232,2232,2232,2233,2233,2235,2235,2235,2235,2234,2234,2236,2236,2232,2232,2232,2232,2232,2233, // V_CMPX_LG_F16
2233,2235,2235,2235,2235,2234,2234, // V_CMPX_LG_F16
2237,2237,2237,2237,2238,2238,2238,2238,2238,2240,2240,2240,2240,2239,2239,2239,2239,2239,2241,2241,2237, // V_CMPX_LG_F32
2242,2242,2242,2242,2242,2243,2243,2243,2243,2243, // V_CMPX_LG_F64
2245,2245,2246,2246,2244,2244,2244,2244,2245,2245,2247,2247,2247,2247,2246,2246,2248,2248,2244,2244,2244,2244,2244,2245, // V_CMPX_LT_F16
2245,2247,2247,2247,2247,2246,2246, // V_CMPX_LT_F16
2249,2249,2249,2249,2250,2250,2250,2250,2250,2252,2252,2252,2252,2251,2251,2251,2251,2251,2253,2253,2249, // V_CMPX_LT_F32
2254,2254,2254,2254,2254,2255,2255,2255,2255,2255, // V_CMPX_LT_F64
2257,2257,2258,2258,2256,2256,2256,2256,2257,2257,2259,2259,2259,2259,2258,2258,2260,2260,2256,2256,2256,2256,2256,2257, // V_CMPX_LT_I16
2257,2259,2259,2259,2259,2258,2258, // V_CMPX_LT_I16
2261,2261,2261,2261,2262,2262,2262,2262,2262,2264,2264,2264,2264,2263,2263,2263,2263,2263,2265,2265,2261, // V_CMPX_LT_I32
2266,2266,2266,2266,2266,2267,2267,2267,2267,2267, // V_CMPX_LT_I64
2269,2269,2270,2270,2268,2268,2268,2268,2269,2269,2271,2271,2271,2271,2270,2270,2272,2272,2268,2268,2268,2268,2268,2269, // V_CMPX_LT_U16
2269,2271,2271,2271,2271,2270,2270, // V_CMPX_LT_U16
2273,2273,2273,2273,2274,2274,2274,2274,2274,2276,2276,2276,2276,2275,2275,2275,2275,2275,2277,2277,2273, // V_CMPX_LT_U32
2278,2278,2278,2278,2278,2279,2279,2279,2279,2279, // V_CMPX_LT_U64
2305,2305,2306,2306,2304,2304,2304,2304,2305,2305,2307,2307,2307,2307,2306,2306,2308,2308,2304,2304,2304,2304,2304,2305, // V_CMPX_NEQ_F16
2305,2307,2307,2307,2307,2306,2306, // V_CMPX_NEQ_F16
2309,2309,2309,2309,2310,2310,2310,2310,2310,2312,2312,2312,2312,2311,2311,2311,2311,2311,2313,2313,2309, // V_CMPX_NEQ_F32
2314,2314,2314,2314,2314,2315,2315,2315,2315,2315, // V_CMPX_NEQ_F64
2281,2281,2282,2282,2280,2280,2280,2280,2281,2281,2283,2283,2283,2283,2282,2282,2284,2284,2280,2280,2280,2280,2280,2281, // V_CMPX_NE_I16
2281,2283,2283,2283,2283,2282,2282, // V_CMPX_NE_I16
2285,2285,2285,2285,2286,2286,2286,2286,2286,2288,2288,2288,2288,2287,2287,2287,2287,2287,2289,2289,2285, // V_CMPX_NE_I32
2290,2290,2290,2290,2290,2291,2291,2291,2291,2291, // V_CMPX_NE_I64
2293,2293,2294,2294,2292,2292,2292,2292,2293,2293,2295,2295,2295,2295,2294,2294,2296,2296,2292,2292,2292,2292,2292,2293, // V_CMPX_NE_U16
2293,2295,2295,2295,2295,2294,2294, // V_CMPX_NE_U16
2297,2297,2297,2297,2298,2298,2298,2298,2298,2300,2300,2300,2300,2299,2299,2299,2299,2299,2301,2301,2297, // V_CMPX_NE_U32
2302,2302,2302,2302,2302,2303,2303,2303,2303,2303, // V_CMPX_NE_U64
2317,2317,2318,2318,2316,2316,2316,2316,2317,2317,2319,2319,2319,2319,2318,2318,2320,2320,2316,2316,2316,2316,2316,2317, // V_CMPX_NGE_F16
2317,2319,2319,2319,2319,2318,2318, // V_CMPX_NGE_F16
2321,2321,2321,2321,2322,2322,2322,2322,2322,2324,2324,2324,2324,2323,2323,2323,2323,2323,2325,2325,2321, // V_CMPX_NGE_F32
2326,2326,2326,2326,2326,2327,2327,2327,2327,2327, // V_CMPX_NGE_F64
2329,2329,2330,2330,2328,2328,2328,2328,2329,2329,2331,2331,2331,2331,2330,2330,2332,2332,2328,2328,2328,2328,2328,2329, // V_CMPX_NGT_F16
2329,2331,2331,2331,2331,2330,2330, // V_CMPX_NGT_F16
2333,2333,2333,2333,2334,2334,2334,2334,2334,2336,2336,2336,2336,2335,2335,2335,2335,2335,2337,2337,2333, // V_CMPX_NGT_F32
2338,2338,2338,2338,2338,2339,2339,2339,2339,2339, // V_CMPX_NGT_F64
2341,2341,2342,2342,2340,2340,2340,2340,2341,2341,2343,2343,2343,2343,2342,2342,2344,2344,2340,2340,2340,2340,2340,2341, // V_CMPX_NLE_F16
2341,2343,2343,2343,2343,2342,2342, // V_CMPX_NLE_F16
2345,2345,2345,2345,2346,2346,2346,2346,2346,2348,2348,2348,2348,2347,2347,2347,2347,2347,2349,2349,2345, // V_CMPX_NLE_F32
2350,2350,2350,2350,2350,2351,2351,2351,2351,2351, // V_CMPX_NLE_F64
2353,2353,2354,2354,2352,2352,2352,2352,2353,2353,2355,2355,2355,2355,2354,2354,2356,2356,2352,2352,2352,2352,2352,2353, // V_CMPX_NLG_F16
2353,2355,2355,2355,2355,2354,2354, // V_CMPX_NLG_F16
2357,2357,2357,2357,2358,2358,2358,2358,2358,2360,2360,2360,2360,2359,2359,2359,2359,2359,2361,2361,2357, // V_CMPX_NLG_F32
2362,2362,2362,2362,2362,2363,2363,2363,2363,2363, // V_CMPX_NLG_F64
2365,2365,2366,2366,2364,2364,2364,2364,2365,2365,2367,2367,2367,2367,2366,2366,2368,2368,2364,2364,2364,2364,2364,2365, // V_CMPX_NLT_F16
2365,2367,2367,2367,2367,2366,2366, // V_CMPX_NLT_F16
2369,2369,2369,2369,2370,2370,2370,2370,2370,2372,2372,2372,2372,2371,2371,2371,2371,2371,2373,2373,2369, // V_CMPX_NLT_F32
2374,2374,2374,2374,2374,2375,2375,2375,2375,2375, // V_CMPX_NLT_F64
2377,2377,2378,2378,2376,2376,2376,2376,2377,2377,2379,2379,2379,2379,2378,2378,2380,2380,2376,2376,2376,2376,2376,2377, // V_CMPX_O_F16
2377,2379,2379,2379,2379,2378,2378, // V_CMPX_O_F16
2381,2381,2381,2381,2382,2382,2382,2382,2382,2384,2384,2384,2384,2383,2383,2383,2383,2383,2385,2385,2381, // V_CMPX_O_F32
2386,2386,2386,2386,2386,2387,2387,2387,2387,2387, // V_CMPX_O_F64
2421,2421,2422,2422,2423,2423,2420, // V_CMPX_TRU_F16
2425,2425,2425,2426,2426,2426,2427,2427,2424, // V_CMPX_TRU_F32
2428,2428,2428,2429,2429,2429, // V_CMPX_TRU_F64
2388,2388,2389,2391,2391,2390,2388,2388,2389,2391,2391,2390, // V_CMPX_T_F16
2392,2392,2393,2395,2395,2394, // V_CMPX_T_F32
2396,2397, // V_CMPX_T_F64
2399,2400,2401,2398, // V_CMPX_T_I16
2402,2402,2403,2403,2403,2403,2405,2405,2404,2404,2404,2404,2406,2406,2402, // V_CMPX_T_I32
2407,2407,2407,2407,2408,2408,2408,2408, // V_CMPX_T_I64
2410,2411,2412,2409, // V_CMPX_T_U16
2413,2413,2414,2414,2414,2414,2416,2416,2415,2415,2415,2415,2417,2417,2413, // V_CMPX_T_U32
2418,2418,2418,2418,2419,2419,2419,2419, // V_CMPX_T_U64
2431,2431,2432,2432,2430,2430,2430,2430,2431,2431,2433,2433,2433,2433,2432,2432,2434,2434,2430,2430,2430,2430,2430,2431, // V_CMPX_U_F16
2431,2433,2433,2433,2433,2432,2432, // V_CMPX_U_F16
2435,2435,2435,2435,2436,2436,2436,2436,2436,2438,2438,2438,2438,2437,2437,2437,2437,2437,2439,2439,2435, // V_CMPX_U_F32
2440,2440,2440,2440,2440,2441,2441,2441,2441,2441, // V_CMPX_U_F64
1515,1515,1516,1516,1514,1514,1514,1514,1514,1514,1514,1514,1514,1514,1514,1514,1515,1515,1517,1517,1517,1517,1516,1516, // V_CMP_CLASS_F16
1518,1518,1514,1514,1514,1514,1514,1514,1514,1514,1514,1514,1514,1514,1514,1515,1515,1517,1517,1517,1517,1516,1516, // V_CMP_CLASS_F16
1519,1519,1519,1519,1519,1519,1519,1519,1519,1519,1519,1519,1520,1520,1520,1520,1520,1522,1522,1522,1522,1521,1521,1521, // V_CMP_CLASS_F32
1521,1521,1523,1523,1519, // V_CMP_CLASS_F32
1524,1524,1524,1524,1524,1525,1525,1525,1525,1525, // V_CMP_CLASS_F64
1527,1527,1528,1528,1526,1526,1526,1526,1526,1526,1526,1526,1526,1526,1526,1526,1527,1527,1529,1529,1529,1529,1528,1528, // V_CMP_EQ_F16
1530,1530,1526,1526,1526,1526,1526,1526,1526,1526,1526,1526,1526,1526,1526,1527,1527,1529,1529,1529,1529,1528,1528, // V_CMP_EQ_F16
1531,1531,1531,1531,1531,1531,1531,1531,1531,1531,1531,1531,1532,1532,1532,1532,1532,1534,1534,1534,1534,1533,1533,1533, // V_CMP_EQ_F32
1533,1533,1535,1535,1531, // V_CMP_EQ_F32
1536,1536,1536,1536,1536,1537,1537,1537,1537,1537, // V_CMP_EQ_F64
1539,1539,1540,1540,1538,1538,1538,1538,1538,1538,1538,1538,1538,1538,1538,1538,1539,1539,1541,1541,1541,1541,1540,1540, // V_CMP_EQ_I16
1542,1542,1538,1538,1538,1538,1538,1538,1538,1538,1538,1538,1538,1538,1538,1539,1539,1541,1541,1541,1541,1540,1540, // V_CMP_EQ_I16
1543,1543,1543,1543,1543,1543,1543,1543,1543,1543,1543,1543,1544,1544,1544,1544,1544,1546,1546,1546,1546,1545,1545,1545, // V_CMP_EQ_I32
1545,1545,1547,1547,1543, // V_CMP_EQ_I32
1548,1548,1548,1548,1548,1549,1549,1549,1549,1549, // V_CMP_EQ_I64
1551,1551,1552,1552,1550,1550,1550,1550,1550,1550,1550,1550,1550,1550,1550,1550,1551,1551,1553,1553,1553,1553,1552,1552, // V_CMP_EQ_U16
1554,1554,1550,1550,1550,1550,1550,1550,1550,1550,1550,1550,1550,1550,1550,1551,1551,1553,1553,1553,1553,1552,1552, // V_CMP_EQ_U16
1555,1555,1555,1555,1555,1555,1555,1555,1555,1555,1555,1555,1556,1556,1556,1556,1556,1558,1558,1558,1558,1557,1557,1557, // V_CMP_EQ_U32
1557,1557,1559,1559,1555, // V_CMP_EQ_U32
1560,1560,1560,1560,1560,1561,1561,1561,1561,1561, // V_CMP_EQ_U64
1563,1563,1564,1564,1562,1562,1562,1562,1562,1562,1563,1565,1565,1564,1566,1566,1562,1562,1562,1562,1562,1562,1562,1563, // V_CMP_F_F16
1565,1565,1564, // V_CMP_F_F16
1567,1567,1567,1567,1567,1567,1568,1568,1568,1568,1570,1570,1569,1569,1569,1569,1571,1571,1567, // V_CMP_F_F32
1572,1572,1572,1572,1573,1573,1573,1573, // V_CMP_F_F64
1575,1576,1577,1574, // V_CMP_F_I16
1578,1578,1578,1578,1578,1578,1579,1579,1579,1579,1581,1581,1580,1580,1580,1580,1582,1582,1578, // V_CMP_F_I32
1583,1583,1583,1583,1584,1584,1584,1584, // V_CMP_F_I64
1586,1587,1588,1585, // V_CMP_F_U16
1589,1589,1589,1589,1589,1589,1590,1590,1590,1590,1592,1592,1591,1591,1591,1591,1593,1593,1589, // V_CMP_F_U32
1594,1594,1594,1594,1595,1595,1595,1595, // V_CMP_F_U64
1597,1597,1598,1598,1596,1596,1596,1596,1596,1596,1596,1596,1596,1596,1596,1596,1597,1597,1599,1599,1599,1599,1598,1598, // V_CMP_GE_F16
1600,1600,1596,1596,1596,1596,1596,1596,1596,1596,1596,1596,1596,1596,1596,1597,1597,1599,1599,1599,1599,1598,1598, // V_CMP_GE_F16
1601,1601,1601,1601,1601,1601,1601,1601,1601,1601,1601,1601,1602,1602,1602,1602,1602,1604,1604,1604,1604,1603,1603,1603, // V_CMP_GE_F32
1603,1603,1605,1605,1601, // V_CMP_GE_F32
1606,1606,1606,1606,1606,1607,1607,1607,1607,1607, // V_CMP_GE_F64
1609,1609,1610,1610,1608,1608,1608,1608,1608,1608,1608,1608,1608,1608,1608,1608,1609,1609,1611,1611,1611,1611,1610,1610, // V_CMP_GE_I16
1612,1612,1608,1608,1608,1608,1608,1608,1608,1608,1608,1608,1608,1608,1608,1609,1609,1611,1611,1611,1611,1610,1610, // V_CMP_GE_I16
1613,1613,1613,1613,1613,1613,1613,1613,1613,1613,1613,1613,1614,1614,1614,1614,1614,1616,1616,1616,1616,1615,1615,1615, // V_CMP_GE_I32
1615,1615,1617,1617,1613, // V_CMP_GE_I32
1618,1618,1618,1618,1618,1619,1619,1619,1619,1619, // V_CMP_GE_I64
1621,1621,1622,1622,1620,1620,1620,1620,1620,1620,1620,1620,1620,1620,1620,1620,1621,1621,1623,1623,1623,1623,1622,1622, // V_CMP_GE_U16
1624,1624,1620,1620,1620,1620,1620,1620,1620,1620,1620,1620,1620,1620,1620,1621,1621,1623,1623,1623,1623,1622,1622, // V_CMP_GE_U16
1625,1625,1625,1625,1625,1625,1625,1625,1625,1625,1625,1625,1626,1626,1626,1626,1626,1628,1628,1628,1628,1627,1627,1627, // V_CMP_GE_U32
1627,1627,1629,1629,1625, // V_CMP_GE_U32
1630,1630,1630,1630,1630,1631,1631,1631,1631,1631, // V_CMP_GE_U64
1633,1633,1634,1634,1632,1632,1632,1632,1632,1632,1632,1632,1632,1632,1632,1632,1633,1633,1635,1635,1635,1635,1634,1634, // V_CMP_GT_F16
1636,1636,1632,1632,1632,1632,1632,1632,1632,1632,1632,1632,1632,1632,1632,1633,1633,1635,1635,1635,1635,1634,1634, // V_CMP_GT_F16
1637,1637,1637,1637,1637,1637,1637,1637,1637,1637,1637,1637,1638,1638,1638,1638,1638,1640,1640,1640,1640,1639,1639,1639, // V_CMP_GT_F32
1639,1639,1641,1641,1637, // V_CMP_GT_F32
1642,1642,1642,1642,1642,1643,1643,1643,1643,1643, // V_CMP_GT_F64
1645,1645,1646,1646,1644,1644,1644,1644,1644,1644,1644,1644,1644,1644,1644,1644,1645,1645,1647,1647,1647,1647,1646,1646, // V_CMP_GT_I16
1648,1648,1644,1644,1644,1644,1644,1644,1644,1644,1644,1644,1644,1644,1644,1645,1645,1647,1647,1647,1647,1646,1646, // V_CMP_GT_I16
1649,1649,1649,1649,1649,1649,1649,1649,1649,1649,1649,1649,1650,1650,1650,1650,1650,1652,1652,1652,1652,1651,1651,1651, // V_CMP_GT_I32
1651,1651,1653,1653,1649, // V_CMP_GT_I32
1654,1654,1654,1654,1654,1655,1655,1655,1655,1655, // V_CMP_GT_I64
1657,1657,1658,1658,1656,1656,1656,1656,1656,1656,1656,1656,1656,1656,1656,1656,1657,1657,1659,1659,1659,1659,1658,1658, // V_CMP_GT_U16
1660,1660,1656,1656,1656,1656,1656,1656,1656,1656,1656,1656,1656,1656,1656,1657,1657,1659,1659,1659,1659,1658,1658, // V_CMP_GT_U16
1661,1661,1661,1661,1661,1661,1661,1661,1661,1661,1661,1661,1662,1662,1662,1662,1662,1664,1664,1664,1664,1663,1663,1663, // V_CMP_GT_U32
1663,1663,1665,1665,1661, // V_CMP_GT_U32
1666,1666,1666,1666,1666,1667,1667,1667,1667,1667, // V_CMP_GT_U64
1669,1669,1670,1670,1668,1668,1668,1668,1668,1668,1668,1668,1668,1668,1668,1668,1669,1669,1671,1671,1671,1671,1670,1670, // V_CMP_LE_F16
1672,1672,1668,1668,1668,1668,1668,1668,1668,1668,1668,1668,1668,1668,1668,1669,1669,1671,1671,1671,1671,1670,1670, // V_CMP_LE_F16
1673,1673,1673,1673,1673,1673,1673,1673,1673,1673,1673,1673,1674,1674,1674,1674,1674,1676,1676,1676,1676,1675,1675,1675, // V_CMP_LE_F32
1675,1675,1677,1677,1673, // V_CMP_LE_F32
1678,1678,1678,1678,1678,1679,1679,1679,1679,1679, // V_CMP_LE_F64
1681,1681,1682,1682,1680,1680,1680,1680,1680,1680,1680,1680,1680,1680,1680,1680,1681,1681,1683,1683,1683,1683,1682,1682, // V_CMP_LE_I16
1684,1684,1680,1680,1680,1680,1680,1680,1680,1680,1680,1680,1680,1680,1680,1681,1681,1683,1683,1683,1683,1682,1682, // V_CMP_LE_I16
1685,1685,1685,1685,1685,1685,1685,1685,1685,1685,1685,1685,1686,1686,1686,1686,1686,1688,1688,1688,1688,1687,1687,1687, // V_CMP_LE_I32
1687,1687,1689,1689,1685, // V_CMP_LE_I32
1690,1690,1690,1690,1690,1691,1691,1691,1691,1691, // V_CMP_LE_I64
1693,1693,1694,1694,1692,1692,1692,1692,1692,1692,1692,1692,1692,1692,1692,1692,1693,1693,1695,1695,1695,1695,1694,1694, // V_CMP_LE_U16
1696,1696,1692,1692,1692,1692,1692,1692,1692,1692,1692,1692,1692,1692,1692,1693,1693,1695,1695,1695,1695,1694,1694, // V_CMP_LE_U16
1697,1697,1697,1697,1697,1697,1697,1697,1697,1697,1697,1697,1698,1698,1698,1698,1698,1700,1700,1700,1700,1699,1699,1699, // V_CMP_LE_U32
1699,1699,1701,1701,1697, // V_CMP_LE_U32
1702,1702,1702,1702,1702,1703,1703,1703,1703,1703, // V_CMP_LE_U64
1705,1705,1706,1706,1704,1704,1704,1704,1704,1704,1704,1704,1704,1704,1704,1704,1705,1705,1707,1707,1707,1707,1706,1706, // V_CMP_LG_F16
1708,1708,1704,1704,1704,1704,1704,1704,1704,1704,1704,1704,1704,1704,1704,1705,1705,1707,1707,1707,1707,1706,1706, // V_CMP_LG_F16
1709,1709,1709,1709,1709,1709,1709,1709,1709,1709,1709,1709,1710,1710,1710,1710,1710,1712,1712,1712,1712,1711,1711,1711, // V_CMP_LG_F32
1711,1711,1713,1713,1709, // V_CMP_LG_F32
1714,1714,1714,1714,1714,1715,1715,1715,1715,1715, // V_CMP_LG_F64
1717,1717,1718,1718,1716,1716,1716,1716,1716,1716,1716,1716,1716,1716,1716,1716,1717,1717,1719,1719,1719,1719,1718,1718, // V_CMP_LT_F16
1720,1720,1716,1716,1716,1716,1716,1716,1716,1716,1716,1716,1716,1716,1716,1717,1717,1719,1719,1719,1719,1718,1718, // V_CMP_LT_F16
1721,1721,1721,1721,1721,1721,1721,1721,1721,1721,1721,1721,1722,1722,1722,1722,1722,1724,1724,1724,1724,1723,1723,1723, // V_CMP_LT_F32
1723,1723,1725,1725,1721, // V_CMP_LT_F32
1726,1726,1726,1726,1726,1727,1727,1727,1727,1727, // V_CMP_LT_F64
1729,1729,1730,1730,1728,1728,1728,1728,1728,1728,1728,1728,1728,1728,1728,1728,1729,1729,1731,1731,1731,1731,1730,1730, // V_CMP_LT_I16
1732,1732,1728,1728,1728,1728,1728,1728,1728,1728,1728,1728,1728,1728,1728,1729,1729,1731,1731,1731,1731,1730,1730, // V_CMP_LT_I16
1733,1733,1733,1733,1733,1733,1733,1733,1733,1733,1733,1733,1734,1734,1734,1734,1734,1736,1736,1736,1736,1735,1735,1735, // V_CMP_LT_I32
1735,1735,1737,1737,1733, // V_CMP_LT_I32
1738,1738,1738,1738,1738,1739,1739,1739,1739,1739, // V_CMP_LT_I64
1741,1741,1742,1742,1740,1740,1740,1740,1740,1740,1740,1740,1740,1740,1740,1740,1741,1741,1743,1743,1743,1743,1742,1742, // V_CMP_LT_U16
1744,1744,1740,1740,1740,1740,1740,1740,1740,1740,1740,1740,1740,1740,1740,1741,1741,1743,1743,1743,1743,1742,1742, // V_CMP_LT_U16
1745,1745,1745,1745,1745,1745,1745,1745,1745,1745,1745,1745,1746,1746,1746,1746,1746,1748,1748,1748,1748,1747,1747,1747, // V_CMP_LT_U32
1747,1747,1749,1749,1745, // V_CMP_LT_U32
1750,1750,1750,1750,1750,1751,1751,1751,1751,1751, // V_CMP_LT_U64
1777,1777,1778,1778,1776,1776,1776,1776,1776,1776,1776,1776,1776,1776,1776,1776,1777,1777,1779,1779,1779,1779,1778,1778, // V_CMP_NEQ_F16
1780,1780,1776,1776,1776,1776,1776,1776,1776,1776,1776,1776,1776,1776,1776,1777,1777,1779,1779,1779,1779,1778,1778, // V_CMP_NEQ_F16
1781,1781,1781,1781,1781,1781,1781,1781,1781,1781,1781,1781,1782,1782,1782,1782,1782,1784,1784,1784,1784,1783,1783,1783, // V_CMP_NEQ_F32
1783,1783,1785,1785,1781, // V_CMP_NEQ_F32
1786,1786,1786,1786,1786,1787,1787,1787,1787,1787, // V_CMP_NEQ_F64
1753,1753,1754,1754,1752,1752,1752,1752,1752,1752,1752,1752,1752,1752,1752,1752,1753,1753,1755,1755,1755,1755,1754,1754, // V_CMP_NE_I16
1756,1756,1752,1752,1752,1752,1752,1752,1752,1752,1752,1752,1752,1752,1752,1753,1753,1755,1755,1755,1755,1754,1754, // V_CMP_NE_I16
1757,1757,1757,1757,1757,1757,1757,1757,1757,1757,1757,1757,1758,1758,1758,1758,1758,1760,1760,1760,1760,1759,1759,1759, // V_CMP_NE_I32
1759,1759,1761,1761,1757, // V_CMP_NE_I32
1762,1762,1762,1762,1762,1763,1763,1763,1763,1763, // V_CMP_NE_I64
1765,1765,1766,1766,1764,1764,1764,1764,1764,1764,1764,1764,1764,1764,1764,1764,1765,1765,1767,1767,1767,1767,1766,1766, // V_CMP_NE_U16
1768,1768,1764,1764,1764,1764,1764,1764,1764,1764,1764,1764,1764,1764,1764,1765,1765,1767,1767,1767,1767,1766,1766, // V_CMP_NE_U16
1769,1769,1769,1769,1769,1769,1769,1769,1769,1769,1769,1769,1770,1770,1770,1770,1770,1772,1772,1772,1772,1771,1771,1771, // V_CMP_NE_U32
1771,1771,1773,1773,1769, // V_CMP_NE_U32
1774,1774,1774,1774,1774,1775,1775,1775,1775,1775, // V_CMP_NE_U64
1789,1789,1790,1790,1788,1788,1788,1788,1788,1788,1788,1788,1788,1788,1788,1788,1789,1789,1791,1791,1791,1791,1790,1790, // V_CMP_NGE_F16
1792,1792,1788,1788,1788,1788,1788,1788,1788,1788,1788,1788,1788,1788,1788,1789,1789,1791,1791,1791,1791,1790,1790, // V_CMP_NGE_F16
1793,1793,1793,1793,1793,1793,1793,1793,1793,1793,1793,1793,1794,1794,1794,1794,1794,1796,1796,1796,1796,1795,1795,1795, // V_CMP_NGE_F32
1795,1795,1797,1797,1793, // V_CMP_NGE_F32
1798,1798,1798,1798,1798,1799,1799,1799,1799,1799, // V_CMP_NGE_F64
1801,1801,1802,1802,1800,1800,1800,1800,1800,1800,1800,1800,1800,1800,1800,1800,1801,1801,1803,1803,1803,1803,1802,1802, // V_CMP_NGT_F16
1804,1804,1800,1800,1800,1800,1800,1800,1800,1800,1800,1800,1800,1800,1800,1801,1801,1803,1803,1803,1803,1802,1802, // V_CMP_NGT_F16
1805,1805,1805,1805,1805,1805,1805,1805,1805,1805,1805,1805,1806,1806,1806,1806,1806,1808,1808,1808,1808,1807,1807,1807, // V_CMP_NGT_F32
1807,1807,1809,1809,1805, // V_CMP_NGT_F32
1810,1810,1810,1810,1810,1811,1811,1811,1811,1811, // V_CMP_NGT_F64
1813,1813,1814,1814,1812,1812,1812,1812,1812,1812,1812,1812,1812,1812,1812,1812,1813,1813,1815,1815,1815,1815,1814,1814, // V_CMP_NLE_F16
1816,1816,1812,1812,1812,1812,1812,1812,1812,1812,1812,1812,1812,1812,1812,1813,1813,1815,1815,1815,1815,1814,1814, // V_CMP_NLE_F16
1817,1817,1817,1817,1817,1817,1817,1817,1817,1817,1817,1817,1818,1818,1818,1818,1818,1820,1820,1820,1820,1819,1819,1819, // V_CMP_NLE_F32
1819,1819,1821,1821,1817, // V_CMP_NLE_F32
1822,1822,1822,1822,1822,1823,1823,1823,1823,1823, // V_CMP_NLE_F64
1825,1825,1826,1826,1824,1824,1824,1824,1824,1824,1824,1824,1824,1824,1824,1824,1825,1825,1827,1827,1827,1827,1826,1826, // V_CMP_NLG_F16
1828,1828,1824,1824,1824,1824,1824,1824,1824,1824,1824,1824,1824,1824,1824,1825,1825,1827,1827,1827,1827,1826,1826, // V_CMP_NLG_F16
1829,1829,1829,1829,1829,1829,1829,1829,1829,1829,1829,1829,1830,1830,1830,1830,1830,1832,1832,1832,1832,1831,1831,1831, // V_CMP_NLG_F32
1831,1831,1833,1833,1829, // V_CMP_NLG_F32
1834,1834,1834,1834,1834,1835,1835,1835,1835,1835, // V_CMP_NLG_F64
1837,1837,1838,1838,1836,1836,1836,1836,1836,1836,1836,1836,1836,1836,1836,1836,1837,1837,1839,1839,1839,1839,1838,1838, // V_CMP_NLT_F16
1840,1840,1836,1836,1836,1836,1836,1836,1836,1836,1836,1836,1836,1836,1836,1837,1837,1839,1839,1839,1839,1838,1838, // V_CMP_NLT_F16
1841,1841,1841,1841,1841,1841,1841,1841,1841,1841,1841,1841,1842,1842,1842,1842,1842,1844,1844,1844,1844,1843,1843,1843, // V_CMP_NLT_F32
1843,1843,1845,1845,1841, // V_CMP_NLT_F32
1846,1846,1846,1846,1846,1847,1847,1847,1847,1847, // V_CMP_NLT_F64
1849,1849,1850,1850,1848,1848,1848,1848,1848,1848,1848,1848,1848,1848,1848,1848,1849,1849,1851,1851,1851,1851,1850,1850, // V_CMP_O_F16
1852,1852,1848,1848,1848,1848,1848,1848,1848,1848,1848,1848,1848,1848,1848,1849,1849,1851,1851,1851,1851,1850,1850, // V_CMP_O_F16
1853,1853,1853,1853,1853,1853,1853,1853,1853,1853,1853,1853,1854,1854,1854,1854,1854,1856,1856,1856,1856,1855,1855,1855, // V_CMP_O_F32
1855,1855,1857,1857,1853, // V_CMP_O_F32
1858,1858,1858,1858,1858,1859,1859,1859,1859,1859, // V_CMP_O_F64
1893,1893,1894,1894,1895,1895,1892, // V_CMP_TRU_F16
1897,1897,1897,1898,1898,1898,1899,1899,1896, // V_CMP_TRU_F32
1900,1900,1900,1901,1901,1901, // V_CMP_TRU_F64
1860,1860,1860,1860,1860,1860,1861,1863,1863,1862,1860,1860,1860,1860,1860,1860,1861,1863,1863,1862, // V_CMP_T_F16
1864,1864,1864,1864,1864,1864,1865,1867,1867,1866, // V_CMP_T_F32
1868,1869, // V_CMP_T_F64
1871,1872,1873,1870, // V_CMP_T_I16
1874,1874,1874,1874,1874,1874,1875,1875,1875,1875,1877,1877,1876,1876,1876,1876,1878,1878,1874, // V_CMP_T_I32
1879,1879,1879,1879,1880,1880,1880,1880, // V_CMP_T_I64
1882,1883,1884,1881, // V_CMP_T_U16
1885,1885,1885,1885,1885,1885,1886,1886,1886,1886,1888,1888,1887,1887,1887,1887,1889,1889,1885, // V_CMP_T_U32
1890,1890,1890,1890,1891,1891,1891,1891, // V_CMP_T_U64
1903,1903,1904,1904,1902,1902,1902,1902,1902,1902,1902,1902,1902,1902,1902,1902,1903,1903,1905,1905,1905,1905,1904,1904, // V_CMP_U_F16
1906,1906,1902,1902,1902,1902,1902,1902,1902,1902,1902,1902,1902,1902,1902,1903,1903,1905,1905,1905,1905,1904,1904, // V_CMP_U_F16
1907,1907,1907,1907,1907,1907,1907,1907,1907,1907,1907,1907,1908,1908,1908,1908,1908,1910,1910,1910,1910,1909,1909,1909, // V_CMP_U_F32
1909,1909,1911,1911,1907, // V_CMP_U_F32
1912,1912,1912,1912,1912,1913,1913,1913,1913,1913, // V_CMP_U_F64
2443,2443,2443,2443,2442,2442,2443,2443,2443,2443,2442,2442, // V_CNDMASK_B16
2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2444,2445,2445,2445,2445,2445, // V_CNDMASK_B32
2447,2447,2447,2447,2446,2446,2446,2446,2446,2448,2448,2448,2448,2448, // V_CNDMASK_B32
2449,2449,2450,2452,2452,2451,2449,2449,2450,2452,2452,2451, // V_COS_BF16V_COS_BF16
2453,2453,2453,2453,2454,2454,2456,2456,2456,2456,2455,2455,2453,2453,2453,2453,2454,2454,2456,2456,2456,2456,2455,2455, // V_COS_F16V_COS_F16
2453,2453,2453,2454,2454,2455,2455,2457,2457,2457, // V_COS_F16
2458,2458,2458,2458,2458,2458,2458,2459,2459,2459,2459,2459,2461,2461,2461,2461,2460,2460,2460,2460,2460,2462,2462,2462, // V_COS_F32
2463,2463,2463,2463,2464,2464,2466,2466,2466,2466,2465,2465, // V_CTZ_I32_B32
2468,2468,2468,2468,2467,2467,2467,2467,2467, // V_CUBEID_F32
2470,2470,2470,2470,2469,2469,2469,2469,2469, // V_CUBEMA_F32
2472,2472,2472,2472,2471,2471,2471,2471,2471, // V_CUBESC_F32
2474,2474,2474,2474,2473,2473,2473,2473,2473, // V_CUBETC_F32
2475,2475,2476,2478,2478,2477,2475,2475,2476,2478,2478,2477, // V_CVT_F16_BF8V_CVT_F16_BF8
2479,2479,2479,2479,2480,2480,2482,2482,2482,2482,2481,2481,2479,2479,2479,2479,2480,2480,2482,2482,2482,2482,2481,2481, // V_CVT_F16_F32V_CVT_F16_F32
2479,2479,2479,2480,2480,2480,2481,2481,2481,2483,2483,2483, // V_CVT_F16_F32
2484,2484,2485,2487,2487,2486,2484,2484,2485,2487,2487,2486, // V_CVT_F16_FP8V_CVT_F16_FP8
2488,2488,2488,2488,2489,2489,2491,2491,2491,2491,2490,2490,2488,2488,2488,2488,2489,2489,2491,2491,2491,2491,2490,2490, // V_CVT_F16_I16V_CVT_F16_I16
2488,2488,2488,2489,2489,2490,2490,2492,2492,2492, // V_CVT_F16_I16
2493,2493,2493,2493,2494,2494,2496,2496,2496,2496,2495,2495,2493,2493,2493,2493,2494,2494,2496,2496,2496,2496,2495,2495, // V_CVT_F16_U16V_CVT_F16_U16
2493,2493,2493,2494,2494,2495,2495,2497,2497,2497, // V_CVT_F16_U16
2498,2499,2500,2498,2498,2499,2501,2501,2500,2498,2498,2499,2501,2501,2500,2502, // V_CVT_F32_BF16
2503,2503,2503,2504,2504,2506,2506,2505,2505,2507, // V_CVT_F32_BF8
2508,2508,2508,2508,2509,2509,2511,2511,2511,2511,2510,2510,2508,2508,2508,2508,2509,2509,2511,2511,2511,2511,2510,2510, // V_CVT_F32_F16V_CVT_F32_F16
2508,2508,2508,2509,2509,2509,2510,2510,2510,2512,2512,2512, // V_CVT_F32_F16
2513,2513,2514,2514,2514,2514,2514,2516,2515,2515,2515,2515,2515, // V_CVT_F32_F64
2517,2517,2517,2517,2517,2517,2517,2518,2518,2518,2518,2520,2520,2520,2520,2520,2520,2519,2519,2519,2519,2521, // V_CVT_F32_FP8
2522,2522,2522,2522,2522,2522,2522,2523,2523,2523,2523,2523,2525,2525,2525,2525,2524,2524,2524,2524,2524,2526,2526,2526, // V_CVT_F32_I32
2527,2527,2527,2527,2527,2527,2527,2528,2528,2528,2528,2528,2530,2530,2530,2530,2529,2529,2529,2529,2529,2531,2531,2531, // V_CVT_F32_U32
2532,2532,2532,2532,2532,2532,2532,2533,2533,2533,2533,2533,2535,2535,2535,2535,2534,2534,2534,2534,2534,2536,2536,2536, // V_CVT_F32_UBYTE0
2537,2537,2537,2537,2537,2537,2537,2538,2538,2538,2538,2538,2540,2540,2540,2540,2539,2539,2539,2539,2539,2541,2541,2541, // V_CVT_F32_UBYTE1
2542,2542,2542,2542,2542,2542,2542,2543,2543,2543,2543,2543,2545,2545,2545,2545,2544,2544,2544,2544,2544,2546,2546,2546, // V_CVT_F32_UBYTE2
2547,2547,2547,2547,2547,2547,2547,2548,2548,2548,2548,2548,2550,2550,2550,2550,2549,2549,2549,2549,2549,2551,2551,2551, // V_CVT_F32_UBYTE3
2552,2552,2553,2553,2553,2553,2553,2555,2554,2554,2554,2554,2554, // V_CVT_F64_F32
2556,2556,2557,2557,2557,2557,2557,2559,2558,2558,2558,2558,2558, // V_CVT_F64_I32
2560,2560,2561,2561,2561,2561,2561,2563,2562,2562,2562,2562,2562, // V_CVT_F64_U32
2564,2564,2564,2564,2565,2565,2567,2567,2567,2567,2566,2566, // V_CVT_FLOOR_I32_F32
2568,2568,2568,2569,2569,2569,2570,2570,2570,2571,2571,2571, // V_CVT_FLR_I32_F32
2572,2572,2572,2572,2573,2573,2575,2575,2575,2575,2574,2574,2572,2572,2572,2572,2573,2573,2575,2575,2575,2575,2574,2574, // V_CVT_I16_F16V_CVT_I16_F16
2572,2572,2572,2573,2573,2574,2574,2576,2576,2576, // V_CVT_I16_F16
2577,2577,2577,2577,2577,2577,2577,2578,2578,2578,2578,2578,2580,2580,2580,2580,2579,2579,2579,2579,2579,2581,2581,2581, // V_CVT_I32_F32
2582,2582,2583,2583,2583,2583,2583,2585,2584,2584,2584,2584,2584, // V_CVT_I32_F64
2586,2586,2586,2586,2587,2587,2589,2589,2589,2589,2588,2588,2586,2586,2586,2586,2587,2587,2589,2589,2589,2589,2588,2588, // V_CVT_I32_I16V_CVT_I32_I16
2590,2590,2590,2590,2591,2591,2593,2593,2593,2593,2592,2592, // V_CVT_NEAREST_I32_F32
2594,2594,2594,2594,2595,2595,2597,2597,2597,2597,2596,2596,2594,2594,2594,2594,2595,2595,2597,2597,2597,2597,2596,2596, // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16
2594,2594,2594,2595,2595,2596,2596,2598,2598,2598, // V_CVT_NORM_I16_F16
2599,2599,2599,2599,2600,2600,2602,2602,2602,2602,2601,2601,2599,2599,2599,2599,2600,2600,2602,2602,2602,2602,2601,2601, // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16
2599,2599,2599,2600,2600,2601,2601,2603,2603,2603, // V_CVT_NORM_U16_F16
2604,2604,2604,2604,2604,2604,2604,2605,2605,2605,2605,2605,2607,2607,2607,2607,2606,2606,2606,2606,2606,2608,2608,2608, // V_CVT_OFF_F32_I4
2662,2663,2661, // V_CVT_PKACCUM_U8_F32
2664,2664, // V_CVT_PKNORM_I16_F16
2666,2665,2667,2665, // V_CVT_PKNORM_I16_F32
2668,2668, // V_CVT_PKNORM_U16_F16
2670,2669,2671,2669, // V_CVT_PKNORM_U16_F32
2673,2673,2674,2674,2675,2675,2672,2676, // V_CVT_PKRTZ_F16_F32
2610,2610,2609,2609, // V_CVT_PK_BF16_F32
2612,2612,2611,2612,2612,2611, // V_CVT_PK_BF8_F16
2614,2614,2614,2614,2613,2613,2614,2614,2614,2614,2613,2613,2613, // V_CVT_PK_BF8_F32
2616,2616,2615,2617,2617,2615,2616,2616,2615,2617,2617,2615, // V_CVT_PK_F16_BF8V_CVT_PK_F16_BF8
2619,2619,2618,2618, // V_CVT_PK_F16_F32
2621,2621,2620,2622,2622,2620,2621,2621,2620,2622,2622,2620, // V_CVT_PK_F16_FP8V_CVT_PK_F16_FP8
2623,2624,2625,2624,2625,2626,2624,2625, // V_CVT_PK_F32_BF8
2627,2628,2629,2628,2629,2630,2628,2629, // V_CVT_PK_F32_FP8
2632,2632,2631,2632,2632,2631, // V_CVT_PK_FP8_F16
2634,2634,2634,2634,2633,2633,2634,2634,2633,2634,2634,2633,2634,2634,2634,2634,2633,2633,2633, // V_CVT_PK_FP8_F32
2636,2636,2636,2636,2635,2635, // V_CVT_PK_I16_F32
2638,2640,2640,2640,2640,2637,2637,2637,2639,2637, // V_CVT_PK_I16_I32
2642,2642,2642,2642,2641,2641,2642,2642,2642,2642,2641,2641, // V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16
2644,2644,2644,2644,2643,2643, // V_CVT_PK_NORM_I16_F32
2646,2646,2646,2646,2645,2645,2646,2646,2646,2646,2645,2645, // V_CVT_PK_NORM_U16_F16V_CVT_PKNORM_U16_F16
2648,2648,2648,2648,2647,2647, // V_CVT_PK_NORM_U16_F32
2649,2649,2649,2649,2650,2650,2652,2652,2652,2652,2651,2651, // V_CVT_PK_RTZ_F16_F32
2654,2654,2654,2654,2653,2653, // V_CVT_PK_U16_F32
2656,2658,2658,2658,2658,2655,2655,2655,2657,2655, // V_CVT_PK_U16_U32
2660,2660,2660,2660,2659,2659,2659,2659,2659, // V_CVT_PK_U8_F32
2677,2677,2677,2678,2678,2678,2679,2679,2679,2680,2680,2680, // V_CVT_RPI_I32_F32
2696, // V_CVT_SCALEF32_2XPK16_BF6_F32
2697, // V_CVT_SCALEF32_2XPK16_FP6_F32
2698, // V_CVT_SCALEF32_F16_BF8
2699, // V_CVT_SCALEF32_F16_FP8
2700, // V_CVT_SCALEF32_F32_BF8
2701, // V_CVT_SCALEF32_F32_FP8
2702, // V_CVT_SCALEF32_PK16_BF6_BF16
2703, // V_CVT_SCALEF32_PK16_BF6_F16
2704, // V_CVT_SCALEF32_PK16_BF6_F32
2705, // V_CVT_SCALEF32_PK16_FP6_BF16
2706, // V_CVT_SCALEF32_PK16_FP6_F16
2707, // V_CVT_SCALEF32_PK16_FP6_F32
2708, // V_CVT_SCALEF32_PK32_BF16_BF6
2709, // V_CVT_SCALEF32_PK32_BF16_FP6
2710, // V_CVT_SCALEF32_PK32_BF6_BF16
2711, // V_CVT_SCALEF32_PK32_BF6_F16
2712, // V_CVT_SCALEF32_PK32_F16_BF6
2713, // V_CVT_SCALEF32_PK32_F16_FP6
2714, // V_CVT_SCALEF32_PK32_F32_BF6
2715, // V_CVT_SCALEF32_PK32_F32_FP6
2716, // V_CVT_SCALEF32_PK32_FP6_BF16
2717, // V_CVT_SCALEF32_PK32_FP6_F16
2718, // V_CVT_SCALEF32_PK8_BF8_BF16
2719, // V_CVT_SCALEF32_PK8_BF8_F16
2720, // V_CVT_SCALEF32_PK8_BF8_F32
2721, // V_CVT_SCALEF32_PK8_FP4_BF16
2722, // V_CVT_SCALEF32_PK8_FP4_F16
2723, // V_CVT_SCALEF32_PK8_FP4_F32
2724, // V_CVT_SCALEF32_PK8_FP8_BF16
2725, // V_CVT_SCALEF32_PK8_FP8_F16
2726, // V_CVT_SCALEF32_PK8_FP8_F32
2727, // V_CVT_SCALEF32_PK_BF16_BF8
2728, // V_CVT_SCALEF32_PK_BF16_FP4
2729, // V_CVT_SCALEF32_PK_BF16_FP8
2730, // V_CVT_SCALEF32_PK_BF8_BF16
2731, // V_CVT_SCALEF32_PK_BF8_F16
2732, // V_CVT_SCALEF32_PK_BF8_F32
2733, // V_CVT_SCALEF32_PK_F16_BF8
2734, // V_CVT_SCALEF32_PK_F16_FP4
2735, // V_CVT_SCALEF32_PK_F16_FP8
2736, // V_CVT_SCALEF32_PK_F32_BF8
2737, // V_CVT_SCALEF32_PK_F32_FP4
2738, // V_CVT_SCALEF32_PK_F32_FP8
2739, // V_CVT_SCALEF32_PK_FP4_BF16
2740, // V_CVT_SCALEF32_PK_FP4_F16
2741, // V_CVT_SCALEF32_PK_FP4_F32
2742, // V_CVT_SCALEF32_PK_FP8_BF16
2743, // V_CVT_SCALEF32_PK_FP8_F16
2744, // V_CVT_SCALEF32_PK_FP8_F32
2745, // V_CVT_SCALEF32_SR_BF8_BF16
2746, // V_CVT_SCALEF32_SR_BF8_F16
2747, // V_CVT_SCALEF32_SR_BF8_F32
2748, // V_CVT_SCALEF32_SR_FP8_BF16
2749, // V_CVT_SCALEF32_SR_FP8_F16
2750, // V_CVT_SCALEF32_SR_FP8_F32
2751, // V_CVT_SCALEF32_SR_PK16_BF6_BF16
2752, // V_CVT_SCALEF32_SR_PK16_BF6_F16
2753, // V_CVT_SCALEF32_SR_PK16_BF6_F32
2754, // V_CVT_SCALEF32_SR_PK16_FP6_BF16
2755, // V_CVT_SCALEF32_SR_PK16_FP6_F16
2756, // V_CVT_SCALEF32_SR_PK16_FP6_F32
2757, // V_CVT_SCALEF32_SR_PK32_BF6_BF16
2758, // V_CVT_SCALEF32_SR_PK32_BF6_F16
2759, // V_CVT_SCALEF32_SR_PK32_BF6_F32
2760, // V_CVT_SCALEF32_SR_PK32_FP6_BF16
2761, // V_CVT_SCALEF32_SR_PK32_FP6_F16
2762, // V_CVT_SCALEF32_SR_PK32_FP6_F32
2763, // V_CVT_SCALEF32_SR_PK8_BF8_BF16
2764, // V_CVT_SCALEF32_SR_PK8_BF8_F16
2765, // V_CVT_SCALEF32_SR_PK8_BF8_F32
2766, // V_CVT_SCALEF32_SR_PK8_FP4_BF16
2767, // V_CVT_SCALEF32_SR_PK8_FP4_F16
2768, // V_CVT_SCALEF32_SR_PK8_FP4_F32
2769, // V_CVT_SCALEF32_SR_PK8_FP8_BF16
2770, // V_CVT_SCALEF32_SR_PK8_FP8_F16
2771, // V_CVT_SCALEF32_SR_PK8_FP8_F32
2772, // V_CVT_SCALEF32_SR_PK_FP4_BF16
2773, // V_CVT_SCALEF32_SR_PK_FP4_F16
2774, // V_CVT_SCALEF32_SR_PK_FP4_F32
2681, // V_CVT_SCALE_PK16_BF16_BF6
2682, // V_CVT_SCALE_PK16_BF16_FP6
2683, // V_CVT_SCALE_PK16_F16_BF6
2684, // V_CVT_SCALE_PK16_F16_FP6
2685, // V_CVT_SCALE_PK16_F32_BF6
2686, // V_CVT_SCALE_PK16_F32_FP6
2687, // V_CVT_SCALE_PK8_BF16_BF8
2688, // V_CVT_SCALE_PK8_BF16_FP4
2689, // V_CVT_SCALE_PK8_BF16_FP8
2690, // V_CVT_SCALE_PK8_F16_BF8
2691, // V_CVT_SCALE_PK8_F16_FP4
2692, // V_CVT_SCALE_PK8_F16_FP8
2693, // V_CVT_SCALE_PK8_F32_BF8
2694, // V_CVT_SCALE_PK8_F32_FP4
2695, // V_CVT_SCALE_PK8_F32_FP8
2775, // V_CVT_SR_BF16_F32
2777,2777,2776,2777,2777,2776, // V_CVT_SR_BF8_F16
2779,2779,2779,2779,2778,2778,2778, // V_CVT_SR_BF8_F32
2780, // V_CVT_SR_F16_F32
2782,2782,2781,2782,2782,2781, // V_CVT_SR_FP8_F16
2784,2784,2783,2784,2784,2784,2784,2783,2783,2783, // V_CVT_SR_FP8_F32
2786,2786,2785, // V_CVT_SR_PK_BF16_F32
2788,2788,2787, // V_CVT_SR_PK_F16_F32
2789,2789,2789,2789,2790,2790,2792,2792,2792,2792,2791,2791,2789,2789,2789,2789,2790,2790,2792,2792,2792,2792,2791,2791, // V_CVT_U16_F16V_CVT_U16_F16
2789,2789,2789,2790,2790,2791,2791,2793,2793,2793, // V_CVT_U16_F16
2794,2794,2794,2794,2794,2794,2794,2795,2795,2795,2795,2795,2797,2797,2797,2797,2796,2796,2796,2796,2796,2798,2798,2798, // V_CVT_U32_F32
2799,2799,2800,2800,2800,2800,2800,2802,2801,2801,2801,2801,2801, // V_CVT_U32_F64
2803,2803,2803,2803,2804,2804,2806,2806,2806,2806,2805,2805,2803,2803,2803,2803,2804,2804,2806,2806,2806,2806,2805,2805, // V_CVT_U32_U16V_CVT_U32_U16
2808,2808,2808,2808,2807,2807,2808,2808,2808,2808,2807,2807, // V_DIV_FIXUP_F16V_DIV_FIXUP_F16
2807,2807,2807, // V_DIV_FIXUP_F16
2809,2809,2809,2809,2809, // V_DIV_FIXUP_F32
2811,2810,2810,2810,2810,2810,2810, // V_DIV_FIXUP_F64
2812, // V_DIV_FIXUP_LEGACY_F16
2813,2813,2813,2813,2813, // V_DIV_FMAS_F32
2815,2814,2814,2814,2814,2814,2814, // V_DIV_FMAS_F64
2816,2816,2816,2816,2816, // V_DIV_SCALE_F32
2818,2817,2817,2817,2817,2817,2817, // V_DIV_SCALE_F64
2830,2830,2829, // V_DOT2ACC_F32_F16
2831,2832,2833, // V_DOT2C_F32_BF16
2835,2835,2835,2834,2836,2837, // V_DOT2C_F32_F16
2838,2839,2840, // V_DOT2C_I32_I16
2820,2820,2820,2820,2819,2819,2820,2820,2820,2820,2819,2819, // V_DOT2_BF16_BF16
2822,2822,2822,2822,2821,2821,2822,2822,2822,2822,2821,2821, // V_DOT2_F16_F16
2824,2824,2824,2824,2823,2823,2823, // V_DOT2_F32_BF16
2826,2826,2826,2826,2825,2825,2825,2825, // V_DOT2_F32_F16
2827,2827, // V_DOT2_I32_I16
2828,2828, // V_DOT2_U32_U16
2853,2853,2853,2852,2854,2855, // V_DOT4C_I32_I8
2842,2842,2841, // V_DOT4_F32_BF8_BF8
2844,2844,2843, // V_DOT4_F32_BF8_FP8
2846,2846,2845, // V_DOT4_F32_FP8_BF8
2848,2848,2847, // V_DOT4_F32_FP8_FP8
2849,2849, // V_DOT4_I32_I8
2850,2850, // V_DOT4_I32_IU8
2851,2851,2851,2851, // V_DOT4_U32_U8
2859,2859,2859,2860,2860,2861, // V_DOT8C_I32_I4
2856,2856, // V_DOT8_I32_I4
2857,2857, // V_DOT8_I32_IU4
2858,2858,2858,2858, // V_DOT8_U32_U4
2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862, // V_DUAL_ADD_F32_e32
2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862, // V_DUAL_ADD_F32_e32
2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862,2862, // V_DUAL_ADD_F32_e32
2862,2862,2862,2862, // V_DUAL_ADD_F32_e32
2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863, // V_DUAL_ADD_F64_pseudo_e32
2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864, // V_DUAL_ADD_U32_e32
2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866,2866, // V_DUAL_ASHRREV_I32_e32
2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868, // V_DUAL_CNDMASK_B32_e32
2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868, // V_DUAL_CNDMASK_B32_e32
2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868,2868, // V_DUAL_CNDMASK_B32_e32
2868,2868,2868,2868, // V_DUAL_CNDMASK_B32_e32
2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869, // V_DUAL_DOT2C_F32_BF16_e32
2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869, // V_DUAL_DOT2C_F32_BF16_e32
2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869, // V_DUAL_DOT2C_F32_BF16_e32
2869,2869,2869,2869, // V_DUAL_DOT2C_F32_BF16_e32
2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870, // V_DUAL_DOT2C_F32_F16_e32
2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870, // V_DUAL_DOT2C_F32_F16_e32
2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870, // V_DUAL_DOT2C_F32_F16_e32
2870,2870,2870,2870, // V_DUAL_DOT2C_F32_F16_e32
2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873, // V_DUAL_FMAAK_F32
2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873, // V_DUAL_FMAAK_F32
2873,2873,2873,2873,2873,2873,2873, // V_DUAL_FMAAK_F32
2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874, // V_DUAL_FMAC_F32_e32
2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874, // V_DUAL_FMAC_F32_e32
2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874, // V_DUAL_FMAC_F32_e32
2874,2874,2874,2874, // V_DUAL_FMAC_F32_e32
2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875, // V_DUAL_FMAMK_F32
2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875, // V_DUAL_FMAMK_F32
2875,2875,2875,2875,2875,2875,2875, // V_DUAL_FMAMK_F32
2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871, // V_DUAL_FMA_F32_e64
2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872, // V_DUAL_FMA_F64_e64
2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876, // V_DUAL_LSHLREV_B32_e32
2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877, // V_DUAL_LSHRREV_B32_e32
2880,2878,2880,2880,2880,2878,2880,2880,2878,2880,2880,2880,2880,2880,2878,2880,2880,2880,2878,2880,2880,2880,2878,2880, // V_DUAL_MAX_F32_e32
2880,2878,2880,2880,2880,2878,2880,2880,2878,2880,2880,2880,2880,2878,2880,2880,2880,2880,2880,2878,2880,2880,2880,2880, // V_DUAL_MAX_F32_e32
2880,2878,2880,2880,2880,2880,2880,2878,2880,2880,2880,2878,2880,2880,2880,2878,2880,2880,2880,2878,2880,2880,2880,2878, // V_DUAL_MAX_F32_e32
2880,2880,2880,2880, // V_DUAL_MAX_F32_e32
2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881,2881, // V_DUAL_MAX_NUM_F64_e32
2884,2882,2884,2884,2884,2882,2884,2884,2882,2884,2884,2884,2884,2884,2882,2884,2884,2884,2882,2884,2884,2884,2882,2884, // V_DUAL_MIN_F32_e32
2884,2882,2884,2884,2884,2882,2884,2884,2882,2884,2884,2884,2884,2882,2884,2884,2884,2884,2884,2882,2884,2884,2884,2884, // V_DUAL_MIN_F32_e32
2884,2882,2884,2884,2884,2884,2884,2882,2884,2884,2884,2882,2884,2884,2884,2882,2884,2884,2884,2882,2884,2884,2884,2882, // V_DUAL_MIN_F32_e32
2884,2884,2884,2884, // V_DUAL_MIN_F32_e32
2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885,2885, // V_DUAL_MIN_NUM_F64_e32
2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886, // V_DUAL_MOV_B32_e32
2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886, // V_DUAL_MOV_B32_e32
2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886, // V_DUAL_MOV_B32_e32
2886,2886,2886,2886, // V_DUAL_MOV_B32_e32
2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888, // V_DUAL_MUL_F32_e32
2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888, // V_DUAL_MUL_F32_e32
2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888, // V_DUAL_MUL_F32_e32
2888,2888,2888,2888, // V_DUAL_MUL_F32_e32
2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889, // V_DUAL_MUL_F64_pseudo_e32
2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887, // V_DUAL_MUL_LEGACY_F32_e32
2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887, // V_DUAL_MUL_LEGACY_F32_e32
2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887, // V_DUAL_MUL_LEGACY_F32_e32
2887,2887,2887,2887, // V_DUAL_MUL_LEGACY_F32_e32
2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892, // V_DUAL_SUBREV_F32_e32
2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892, // V_DUAL_SUBREV_F32_e32
2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892, // V_DUAL_SUBREV_F32_e32
2892,2892,2892,2892, // V_DUAL_SUBREV_F32_e32
2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890, // V_DUAL_SUB_F32_e32
2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890, // V_DUAL_SUB_F32_e32
2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890, // V_DUAL_SUB_F32_e32
2890,2890,2890,2890, // V_DUAL_SUB_F32_e32
2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891, // V_DUAL_SUB_U32_e32
2893,2893,2894,2896,2896,2895,2893,2893,2894,2896,2896,2895, // V_EXP_BF16V_EXP_BF16
2897,2897,2897,2898,2898,2899,2899,2897,2897,2897,2897,2898,2898,2900,2900,2900,2900,2899,2899,2901,2901,2901,2897,2897, // V_EXP_F16
2897,2897,2898,2898,2900,2900,2900,2900,2899,2899, // V_EXP_F16
2902,2902,2902,2902,2902,2902,2902,2903,2903,2903,2903,2903,2905,2905,2905,2905,2904,2904,2904,2904,2904,2906,2906,2906, // V_EXP_F32
2907,2908,2908,2909,2909,2910,2910, // V_EXP_LEGACY_F32
2911,2911,2911,2912,2912,2912,2913,2913,2913,2914,2914,2914, // V_FFBH_I32
2915,2915,2915,2916,2916,2916,2917,2917,2917,2918,2918,2918, // V_FFBH_U32
2919,2919,2919,2920,2920,2920,2921,2921,2921,2922,2922,2922, // V_FFBL_B32
2923,2923,2923,2924,2924,2925,2925,2923,2923,2923,2923,2924,2924,2926,2926,2926,2926,2925,2925,2927,2927,2927,2923,2923, // V_FLOOR_F16
2923,2923,2924,2924,2926,2926,2926,2926,2925,2925, // V_FLOOR_F16
2928,2928,2928,2928,2928,2928,2928,2929,2929,2929,2929,2929,2931,2931,2931,2931,2930,2930,2930,2930,2930,2932,2932,2932, // V_FLOOR_F32
2933,2933,2934,2934,2934,2934,2934,2936,2935,2935,2935,2935,2935, // V_FLOOR_F64
2958,2958,2958,2958,2958, // V_FMAAK_F16
2959,2959,2959,2959, // V_FMAAK_F32
2960, // V_FMAAK_F64
2961,2962, // V_FMAC_DX9_ZERO_F32
2963,2963,2964,2965,2963,2963,2963,2963,2964,2964,2966,2966,2966,2966,2965,2965,2963,2963,2963,2963,2964,2964,2966,2966, // V_FMAC_F16
2966,2966,2965,2965, // V_FMAC_F16
2967,2967,2967,2967,2967,2967,2967,2968,2968,2968,2968,2970,2970,2970,2970,2969,2969,2969,2969,2971, // V_FMAC_F32
2972,2972,2973,2973,2975,2974,2974, // V_FMAC_F64
2976,2977, // V_FMAC_LEGACY_F32
2978,2978,2978,2978,2978, // V_FMAMK_F16
2979,2979,2979,2979, // V_FMAMK_F32
2980, // V_FMAMK_F64
2937,2937, // V_FMA_DX9_ZERO_F32
2939,2939,2939,2939,2938,2938,2939,2939,2939,2939,2938,2938, // V_FMA_F16V_FMA_F16
2938,2938,2938, // V_FMA_F16
2941,2941,2941,2941,2940,2940,2940,2940,2940, // V_FMA_F32
2943,2942,2942,2942,2942,2942,2942, // V_FMA_F64
2944, // V_FMA_LEGACY_F16
2945, // V_FMA_LEGACY_F32
2951,2951,2950, // V_FMA_MIXHI_BF16
2953,2953,2953,2953,2952,2952,2952,2952, // V_FMA_MIXHI_F16
2955,2955,2954, // V_FMA_MIXLO_BF16
2957,2957,2957,2957,2956,2956,2956,2956, // V_FMA_MIXLO_F16
2948,2948,2947, // V_FMA_MIX_F32_BF16
2949,2949,2949,2949,2946,2946,2946,2946, // V_FMA_MIX_F32
2981,2981,2981,2981,2982,2982,2984,2984,2984,2984,2983,2983,2981,2981,2981,2981,2982,2982,2984,2984,2984,2984,2983,2983, // V_FRACT_F16V_FRACT_F16
2981,2981,2981,2982,2982,2983,2983,2985,2985,2985, // V_FRACT_F16
2986,2986,2986,2986,2986,2986,2986,2987,2987,2987,2987,2987,2989,2989,2989,2989,2988,2988,2988,2988,2988,2990,2990,2990, // V_FRACT_F32
2991,2991,2992,2992,2992,2992,2992,2994,2993,2993,2993,2993,2993, // V_FRACT_F64
2995,2995,2995,2995,2996,2996,2998,2998,2998,2998,2997,2997,2995,2995,2995,2995,2996,2996,2998,2998,2998,2998,2997,2997, // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16
2995,2995,2995,2996,2996,2997,2997,2999,2999,2999, // V_FREXP_EXP_I16_F16
3000,3000,3000,3000,3000,3000,3000,3001,3001,3001,3001,3001,3003,3003,3003,3003,3002,3002,3002,3002,3002,3004,3004,3004, // V_FREXP_EXP_I32_F32
3005,3005,3006,3006,3006,3006,3006,3008,3007,3007,3007,3007,3007, // V_FREXP_EXP_I32_F64
3009,3009,3009,3009,3010,3010,3012,3012,3012,3012,3011,3011,3009,3009,3009,3009,3010,3010,3012,3012,3012,3012,3011,3011, // V_FREXP_MANT_F16V_FREXP_MANT_F16
3009,3009,3009,3010,3010,3011,3011,3013,3013,3013, // V_FREXP_MANT_F16
3014,3014,3014,3014,3014,3014,3014,3015,3015,3015,3015,3015,3017,3017,3017,3017,3016,3016,3016,3016,3016,3018,3018,3018, // V_FREXP_MANT_F32
3019,3019,3020,3020,3020,3020,3020,3022,3021,3021,3021,3021,3021, // V_FREXP_MANT_F64
3023, // V_ILLEGAL
3025,3025,3024,3024,3024, // V_INTERP_MOV_F32
3026,3026,3026,3026, // V_INTERP_P10_F16_F32
3027,3027, // V_INTERP_P10_F32
3028,3028,3028,3028, // V_INTERP_P10_RTZ_F16_F32
3031,3031, // V_INTERP_P1LL_F16
3032,3032, // V_INTERP_P1LV_F16
3029,3029,3029, // V_INTERP_P1_F32_16bank
3030,3030,3029,3029,3029, // V_INTERP_P1_F32
3034,3034,3034,3034, // V_INTERP_P2_F16_F32
3033,3033,3033, // V_INTERP_P2_F16
3037,3037,3036,3035,3035,3036,3036, // V_INTERP_P2_F32
3038, // V_INTERP_P2_LEGACY_F16
3039,3039,3039,3039, // V_INTERP_P2_RTZ_F16_F32
3040,3040,3040,3041,3041,3042,3042,3040,3040,3040,3040,3041,3041,3043,3043,3043,3043,3042,3042,3044,3044,3044,3040,3040, // V_LDEXP_F16
3040,3040,3041,3041,3043,3043,3043,3043,3042,3042, // V_LDEXP_F16
3046,3048,3048,3048,3048,3045,3045,3045,3047,3045, // V_LDEXP_F32
3050,3049,3049,3049,3049,3049,3049, // V_LDEXP_F64
3052,3052,3052,3052,3051,3051,3051,3051,3051, // V_LERP_U8
3053,3053,3054,3056,3056,3055,3053,3053,3054,3056,3056,3055, // V_LOG_BF16V_LOG_BF16
3057,3058, // V_LOG_CLAMP_F32
3059,3059,3059,3060,3060,3061,3061,3059,3059,3059,3059,3060,3060,3062,3062,3062,3062,3061,3061,3063,3063,3063,3059,3059, // V_LOG_F16
3059,3059,3060,3060,3062,3062,3062,3062,3061,3061, // V_LOG_F16
3064,3064,3064,3064,3064,3064,3064,3065,3065,3065,3065,3065,3067,3067,3067,3067,3066,3066,3066,3066,3066,3068,3068,3068, // V_LOG_F32
3069,3070,3070,3071,3071,3072,3072, // V_LOG_LEGACY_F32
3083,3084,3085,3086,3086,3086,3086,3082,3082,3082,3087,3087,3086,3086,3086,3086,3082,3082, // V_LSHLREV_B16
3088,3088,3088,3088,3088,3088,3088,3089,3089,3089,3089,3089,3091,3091,3091,3091,3090,3090,3090,3090,3090,3092,3092,3092, // V_LSHLREV_B32
3094,3095,3097,3093,3096,3093,3093, // V_LSHLREV_B64
3074,3074,3074,3074,3073,3073,3073,3073, // V_LSHL_ADD_U32
3076,3075,3075, // V_LSHL_ADD_U64
3077,3078, // V_LSHL_B32
3079, // V_LSHL_B64
3081,3081,3081,3081,3080,3080,3080,3080, // V_LSHL_OR_B32
3102,3103,3104,3105,3105,3105,3105,3101,3101,3101,3106,3106,3105,3105,3105,3105,3101,3101, // V_LSHRREV_B16
3107,3107,3107,3107,3107,3107,3107,3108,3108,3108,3108,3108,3110,3110,3110,3110,3109,3109,3109,3109,3109,3111,3111,3111, // V_LSHRREV_B32
3113,3112,3112,3112,3112,3112, // V_LSHRREV_B64
3098,3099, // V_LSHR_B32
3100, // V_LSHR_B64
3114,3115,3116,3117, // V_MAC_F16
3118,3118,3118,3119,3119,3119,3120,3120,3120,3121, // V_MAC_F32
3122,3122,3123,3123, // V_MAC_LEGACY_F32
3157, // V_MADAK_F16
3158,3158,3158, // V_MADAK_F32
3159, // V_MADMK_F16
3160,3160,3160, // V_MADMK_F32
3125,3124, // V_MAD_CO_I64_I32
3127,3126, // V_MAD_CO_U64_U32
3128,3128, // V_MAD_F16
3129,3129,3129, // V_MAD_F32
3131,3131,3131,3131,3130,3130,3131,3131,3131,3131,3130,3130, // V_MAD_I16V_MAD_I16
3130,3130,3130, // V_MAD_I16
3133,3133,3133,3133,3132,3132,3133,3133,3133,3133,3132,3132, // V_MAD_I32_I16V_MAD_I32_I16
3132,3132, // V_MAD_I32_I16
3135,3135,3135,3135,3134,3134,3134,3134,3134, // V_MAD_I32_I24
3136,3136,3136,3136, // V_MAD_I64_I32
3137, // V_MAD_LEGACY_F16
3138,3138,3138, // V_MAD_LEGACY_F32
3139, // V_MAD_LEGACY_I16
3140, // V_MAD_LEGACY_U16
3142, // V_MAD_MIXHI_F16
3143, // V_MAD_MIXLO_F16
3141, // V_MAD_MIX_F32
3145,3144, // V_MAD_NC_I64_I32
3147,3146, // V_MAD_NC_U64_U32
3149,3149,3149,3149,3148,3148,3149,3149,3149,3149,3148,3148, // V_MAD_U16V_MAD_U16
3148,3148,3148, // V_MAD_U16
3153,3153,3153,3153,3152,3152,3153,3153,3153,3153,3152,3152, // V_MAD_U32_U16V_MAD_U32_U16
3152,3152, // V_MAD_U32_U16
3155,3155,3155,3155,3154,3154,3154,3154,3154, // V_MAD_U32_U24
3151,3150, // V_MAD_U32
3156,3156,3156,3156, // V_MAD_U64_U32
3162,3162,3161,3161,3162,3162,3161,3161, // V_MAX3_F16
3164,3164,3163,3163,3163,3163, // V_MAX3_F32
3166,3166,3166,3166,3165,3165,3165,3166,3166,3166,3166,3165,3165,3165, // V_MAX3_I16
3168,3168,3168,3168,3167,3167,3167,3167,3167, // V_MAX3_I32
3170,3170,3169,3170,3170,3169, // V_MAX3_NUM_F16
3172,3172,3171, // V_MAX3_NUM_F32
3174,3174,3174,3174,3173,3173,3173,3174,3174,3174,3174,3173,3173,3173, // V_MAX3_U16
3176,3176,3176,3176,3175,3175,3175,3175,3175, // V_MAX3_U32
3229,3229,3228,3229,3229,3228, // V_MAXIMUM3_F16
3231,3231,3230,3230, // V_MAXIMUM3_F32
3239,3239,3238,3239,3239,3238, // V_MAXIMUMMINIMUM_F16
3241,3241,3240, // V_MAXIMUMMINIMUM_F32
3233,3233,3232,3233,3233,3232, // V_MAXIMUM_F16
3235,3235,3234, // V_MAXIMUM_F32
3237,3237,3236,3236, // V_MAXIMUM_F64
3243,3243,3242,3243,3243,3242, // V_MAXMIN_F16
3245,3245,3244, // V_MAXMIN_F32
3247,3247,3247,3247,3246,3246, // V_MAXMIN_I32
3249,3249,3248,3249,3249,3248, // V_MAXMIN_NUM_F16
3251,3251,3250, // V_MAXMIN_NUM_F32
3253,3253,3253,3253,3252,3252, // V_MAXMIN_U32
3177,3177,3178,3180,3180,3179,3177,3177,3178,3180,3180,3179, // V_MAX_F16V_MAX_F16
3177,3177,3177,3178,3178,3179,3179,3181,3181,3181, // V_MAX_F16
3182,3182,3182,3182,3182,3183,3183,3183,3183,3185,3185,3184,3184,3184,3184,3186,3186,3186, // V_MAX_F32
3187,3187,3187,3187, // V_MAX_F64
3189,3190,3191,3192,3192,3192,3192,3188,3188,3188,3193,3193,3192,3192,3192,3192,3188,3188, // V_MAX_I16
3194,3194,3194,3194,3194,3194,3194,3195,3195,3195,3195,3195,3197,3197,3197,3197,3196,3196,3196,3196,3196,3198,3198,3198, // V_MAX_I32
3200,3199, // V_MAX_I64
3201,3202, // V_MAX_LEGACY_F32
3203,3203,3204,3206,3206,3205,3203,3203,3204,3206,3206,3205, // V_MAX_NUM_F16
3207,3207,3208,3210,3210,3209, // V_MAX_NUM_F32
3211,3212,3214,3213, // V_MAX_NUM_F64
3216,3217,3218,3219,3219,3219,3219,3215,3215,3215,3220,3220,3219,3219,3219,3219,3215,3215, // V_MAX_U16
3221,3221,3221,3221,3221,3221,3221,3222,3222,3222,3222,3222,3224,3224,3224,3224,3223,3223,3223,3223,3223,3225,3225,3225, // V_MAX_U32
3227,3226, // V_MAX_U64
3255,3257,3257,3257,3257,3254,3254,3254,3256,3254, // V_MBCNT_HI_U32_B32
3259,3261,3261,3261,3261,3258,3258,3258,3260,3258, // V_MBCNT_LO_U32_B32
3263,3263,3262,3262,3263,3263,3262,3262, // V_MED3_F16
3265,3265,3264,3264,3264,3264, // V_MED3_F32
3267,3267,3267,3267,3266,3266,3266,3267,3267,3267,3267,3266,3266,3266, // V_MED3_I16
3269,3269,3269,3269,3268,3268,3268,3268,3268, // V_MED3_I32
3271,3271,3270,3271,3271,3270, // V_MED3_NUM_F16
3273,3273,3272, // V_MED3_NUM_F32
3275,3275,3275,3275,3274,3274,3275,3275,3275,3275,3274,3274, // V_MED3_U16V_MED3_U16
3274,3274, // V_MED3_U16
3277,3277,3277,3277,3276,3276,3276,3276,3276, // V_MED3_U32
3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278,3278, // V_MFMA_F32_16X16X128_F8F6F4
3281,3281,3279,3279, // V_MFMA_F32_16X16X16BF16_1K
3282,3282,3280,3280,3282, // V_MFMA_F32_16X16X16F16
3284,3284,3283,3283,3284, // V_MFMA_F32_16X16X1F32
3285,3285,3285, // V_MFMA_F32_16X16X2BF16
3286,3286, // V_MFMA_F32_16X16X32_BF16
3287,3287, // V_MFMA_F32_16X16X32_BF8_BF8
3288,3288, // V_MFMA_F32_16X16X32_BF8_FP8
3289,3289, // V_MFMA_F32_16X16X32_F16
3290,3290, // V_MFMA_F32_16X16X32_FP8_BF8
3291,3291, // V_MFMA_F32_16X16X32_FP8_FP8
3295,3295,3292,3292, // V_MFMA_F32_16X16X4BF16_1K
3296,3296,3293,3293,3296, // V_MFMA_F32_16X16X4F16
3297,3297,3294,3294,3297, // V_MFMA_F32_16X16X4F32
3299,3299,3299, // V_MFMA_F32_16X16X8BF16
3298,3298, // V_MFMA_F32_16X16X8XF32
3300,3300, // V_MFMA_F32_32X32X16_BF16
3301,3301, // V_MFMA_F32_32X32X16_BF8_BF8
3302,3302, // V_MFMA_F32_32X32X16_BF8_FP8
3303,3303, // V_MFMA_F32_32X32X16_F16
3304,3304, // V_MFMA_F32_32X32X16_FP8_BF8
3305,3305, // V_MFMA_F32_32X32X16_FP8_FP8
3307,3307,3306,3306,3307, // V_MFMA_F32_32X32X1F32
3309,3309,3309, // V_MFMA_F32_32X32X2BF16
3310,3310,3308,3308,3310, // V_MFMA_F32_32X32X2F32
3315,3315,3311,3311, // V_MFMA_F32_32X32X4BF16_1K
3314,3314,3314, // V_MFMA_F32_32X32X4BF16
3316,3316,3312,3312,3316, // V_MFMA_F32_32X32X4F16
3313,3313, // V_MFMA_F32_32X32X4XF32
3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317,3317, // V_MFMA_F32_32X32X64_F8F6F4
3320,3320,3318,3318, // V_MFMA_F32_32X32X8BF16_1K
3321,3321,3319,3319,3321, // V_MFMA_F32_32X32X8F16
3323,3323,3322,3322,3323, // V_MFMA_F32_4X4X1F32
3324,3324,3324, // V_MFMA_F32_4X4X2BF16
3327,3327,3325,3325, // V_MFMA_F32_4X4X4BF16_1K
3328,3328,3326,3326,3328, // V_MFMA_F32_4X4X4F16
3330,3330,3329,3329, // V_MFMA_F64_16X16X4F64
3332,3332,3331,3331, // V_MFMA_F64_4X4X4F64
3333,3333,3333, // V_MFMA_I32_16X16X16I8
3334,3334, // V_MFMA_I32_16X16X32I8
3336,3336,3335,3335,3336, // V_MFMA_I32_16X16X4I8
3337,3337, // V_MFMA_I32_16X16X64_I8
3338,3338, // V_MFMA_I32_32X32X16I8
3339,3339, // V_MFMA_I32_32X32X32_I8
3341,3341,3340,3340,3341, // V_MFMA_I32_32X32X4I8
3342,3342,3342, // V_MFMA_I32_32X32X8I8
3344,3344,3343,3343,3344, // V_MFMA_I32_4X4X4I8
3345, // V_MFMA_LD_SCALE_B32
3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346,3346, // V_MFMA_SCALE_F32_16X16X128_F8F6F4
3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347,3347, // V_MFMA_SCALE_F32_32X32X64_F8F6F4
3349,3349,3348,3348,3349,3349,3348,3348, // V_MIN3_F16
3351,3351,3350,3350,3350,3350, // V_MIN3_F32
3353,3353,3353,3353,3352,3352,3353,3353,3353,3353,3352,3352, // V_MIN3_I16V_MIN3_I16
3352,3352, // V_MIN3_I16
3355,3355,3355,3355,3354,3354,3354,3354,3354, // V_MIN3_I32
3357,3357,3356,3357,3357,3356, // V_MIN3_NUM_F16
3359,3359,3358, // V_MIN3_NUM_F32
3361,3361,3361,3361,3360,3360,3361,3361,3361,3361,3360,3360, // V_MIN3_U16V_MIN3_U16
3360,3360, // V_MIN3_U16
3363,3363,3363,3363,3362,3362,3362,3362,3362, // V_MIN3_U32
3416,3416,3415,3416,3416,3415, // V_MINIMUM3_F16
3418,3418,3417,3417, // V_MINIMUM3_F32
3426,3426,3425,3426,3426,3425, // V_MINIMUMMAXIMUM_F16
3428,3428,3427, // V_MINIMUMMAXIMUM_F32
3420,3420,3419,3420,3420,3419, // V_MINIMUM_F16
3422,3422,3421, // V_MINIMUM_F32
3424,3424,3423,3423, // V_MINIMUM_F64
3430,3430,3429,3430,3430,3429, // V_MINMAX_F16
3432,3432,3431, // V_MINMAX_F32
3434,3434,3434,3434,3433,3433, // V_MINMAX_I32
3436,3436,3435,3436,3436,3435, // V_MINMAX_NUM_F16
3438,3438,3437, // V_MINMAX_NUM_F32
3440,3440,3440,3440,3439,3439, // V_MINMAX_U32
3364,3364,3365,3367,3367,3366,3364,3364,3365,3367,3367,3366, // V_MIN_F16V_MIN_F16
3364,3364,3364,3365,3365,3366,3366,3368,3368,3368, // V_MIN_F16
3369,3369,3369,3369,3369,3370,3370,3370,3370,3372,3372,3371,3371,3371,3371,3373,3373,3373, // V_MIN_F32
3374,3374,3374,3374, // V_MIN_F64
3376,3377,3378,3379,3379,3379,3379,3375,3375,3375,3380,3380,3379,3379,3379,3379,3375,3375, // V_MIN_I16
3381,3381,3381,3381,3381,3381,3381,3382,3382,3382,3382,3382,3384,3384,3384,3384,3383,3383,3383,3383,3383,3385,3385,3385, // V_MIN_I32
3387,3386, // V_MIN_I64
3388,3389, // V_MIN_LEGACY_F32
3390,3390,3391,3393,3393,3392,3390,3390,3391,3393,3393,3392, // V_MIN_NUM_F16
3394,3394,3395,3397,3397,3396, // V_MIN_NUM_F32
3398,3399,3401,3400, // V_MIN_NUM_F64
3403,3404,3405,3406,3406,3406,3406,3402,3402,3402,3407,3407,3406,3406,3406,3406,3402,3402, // V_MIN_U16
3408,3408,3408,3408,3408,3408,3408,3409,3409,3409,3409,3409,3411,3411,3411,3411,3410,3410,3410,3410,3410,3412,3412,3412, // V_MIN_U32
3414,3413, // V_MIN_U64
3454,3454,3454,3454,3454,3454,3455,3455,3455,3455,3455,3457,3457,3457,3457,3456,3456,3456,3456,3456,3458, // V_MOVRELD_B32
3464,3464,3464,3464,3464,3464,3465,3465,3465,3467,3467,3467,3467,3466,3466,3466,3468, // V_MOVRELSD_2_B32
3469,3469,3469,3469,3469,3469,3470,3470,3470,3470,3470,3472,3472,3472,3472,3471,3471,3471,3471,3471,3473, // V_MOVRELSD_B32
3459,3459,3459,3459,3459,3459,3460,3460,3460,3460,3460,3462,3462,3462,3462,3461,3461,3461,3461,3461,3463, // V_MOVRELS_B32
3441,3441,3441,3441,3442,3442,3444,3444,3444,3444,3443,3443, // V_MOV_B16
3445,3445,3445,3445,3445,3445,3445,3446,3446,3446,3446,3446,3448,3448,3448,3448,3447,3447,3447,3447,3447,3449,3449,3449, // V_MOV_B32
3450,3450,3451,3451,3453,3452,3452, // V_MOV_B64
3474,3474,3474,3474,3474, // V_MQSAD_PK_U16_U8
3475,3475,3475,3475,3475, // V_MQSAD_U32_U8
3477,3477,3477,3477,3476,3476,3476,3476,3476, // V_MSAD_U8
3538,3538,3538,3538,3537,3537,3537,3537, // V_MULLIT_F32
3478,3478,3478,3478,3479,3479,3481,3481,3481,3481,3480,3480, // V_MUL_DX9_ZERO_F32
3482,3482,3482,3483,3483,3484,3484,3482,3482,3482,3482,3483,3483,3485,3485,3485,3485,3484,3484,3486,3486,3486,3482,3482, // V_MUL_F16
3482,3482,3483,3483,3485,3485,3485,3485,3484,3484, // V_MUL_F16
3487,3487,3487,3487,3487,3487,3487,3488,3488,3488,3488,3488,3490,3490,3490,3490,3489,3489,3489,3489,3489,3491,3491,3491, // V_MUL_F32
3493,3494,3496,3492,3495,3492,3492,3492, // V_MUL_F64
3499,3499,3499,3499,3499,3499,3499,3500,3500,3500,3500,3500,3502,3502,3502,3502,3501,3501,3501,3501,3501,3503,3503,3503, // V_MUL_HI_I32_I24
3498,3497,3497,3497,3497,3497,3497, // V_MUL_HI_I32
3506,3506,3506,3506,3506,3506,3506,3507,3507,3507,3507,3507,3509,3509,3509,3509,3508,3508,3508,3508,3508,3510,3510,3510, // V_MUL_HI_U32_U24
3505,3504,3504,3504,3504,3504,3504, // V_MUL_HI_U32
3511,3511,3511,3511,3511,3511,3511,3512,3512,3512,3512,3512,3514,3514,3514,3514,3513,3513,3513,3513,3513,3515,3515,3515, // V_MUL_I32_I24
3517,3517,3517,3518,3518,3518,3519,3519,3516,3519,3520,3520,3520, // V_MUL_LEGACY_F32
3521,3521,3521, // V_MUL_LO_I32
3523,3524,3525,3526,3526,3526,3526,3522,3522,3522,3527,3527,3526,3526,3526,3526,3522,3522, // V_MUL_LO_U16
3529,3528,3528,3528,3528,3528,3528, // V_MUL_LO_U32
3530,3530,3530,3530,3530,3530,3530,3531,3531,3531,3531,3531,3533,3533,3533,3533,3532,3532,3532,3532,3532,3534,3534,3534, // V_MUL_U32_U24
3535,3536, // V_MUL_U64
3539,3539,3539,3539,3539,3539,3539,3539,3539,3539,3539,3539,3539,3539,3539,3539, // V_NOP
3540,3540,3540,3540,3541,3541,3543,3543,3543,3543,3542,3542,3540,3540,3540,3540,3541,3541,3543,3543,3543,3543,3542,3542, // V_NOT_B16V_NOT_B16
3544,3544,3544,3544,3544,3544,3544,3545,3545,3545,3545,3545,3547,3547,3547,3547,3546,3546,3546,3546,3546,3548,3548,3548, // V_NOT_B32
3550,3550,3550,3550,3549,3549,3549,3549, // V_OR3_B32
3552,3552,3552,3552,3551,3551,3552,3552,3552,3552,3551,3551, // V_OR_B16
3553,3553,3553,3553,3553,3553,3553,3554,3554,3554,3554,3554,3556,3556,3556,3556,3555,3555,3555,3555,3555,3557,3557,3557, // V_OR_B32
3559,3559,3559,3559,3558,3558,3559,3559,3559,3559,3558,3558, // V_PACK_B32_F16V_PACK_B32_F16
3558,3558, // V_PACK_B32_F16
3565,3565,3565, // V_PERMLANE16_B32
3566,3566,3567,3567, // V_PERMLANE16_SWAP_B32
3568, // V_PERMLANE16_VAR_B32
3569,3570, // V_PERMLANE32_SWAP_B32
3571,3571, // V_PERMLANE64_B32
3577,3577,3577, // V_PERMLANEX16_B32
3578, // V_PERMLANEX16_VAR_B32
3572, // V_PERMLANE_BCAST_B32
3573, // V_PERMLANE_DOWN_B32
3574, // V_PERMLANE_IDX_GEN_B32
3575, // V_PERMLANE_UP_B32
3576, // V_PERMLANE_XOR_B32
3561,3561,3561,3561,3560,3560,3560,3560, // V_PERM_B32
3562, // V_PERM_PK16_B4_U4
3563, // V_PERM_PK16_B6_U4
3564, // V_PERM_PK16_B8_U4
3579,3579,3579,3579,3579,3579, // V_PIPEFLUSH
3580, // V_PK_ADD_BF16
3581,3581,3581,3581, // V_PK_ADD_F16
3582,3582, // V_PK_ADD_F32
3583,3583,3583,3583, // V_PK_ADD_I16
3584, // V_PK_ADD_MAX_I16
3585, // V_PK_ADD_MAX_U16
3586, // V_PK_ADD_MIN_I16
3587, // V_PK_ADD_MIN_U16
3588,3588,3588,3588, // V_PK_ADD_U16
3589,3589,3589,3589, // V_PK_ASHRREV_I16
3594,3594,3594,3593,3593,3593,3595,3595,3596,3597, // V_PK_FMAC_F16
3590, // V_PK_FMA_BF16
3591,3591,3591,3591, // V_PK_FMA_F16
3592,3592, // V_PK_FMA_F32
3598,3598,3598,3598, // V_PK_LSHLREV_B16
3599,3599,3599,3599, // V_PK_LSHRREV_B16
3600,3600,3600,3600, // V_PK_MAD_I16
3601,3601,3601,3601, // V_PK_MAD_U16
3602, // V_PK_MAX3_I16
3603, // V_PK_MAX3_NUM_F16
3604, // V_PK_MAX3_U16
3610,3610, // V_PK_MAXIMUM3_F16
3611, // V_PK_MAXIMUM_F16
3605,3605,3605, // V_PK_MAX_F16
3606,3606,3606,3606, // V_PK_MAX_I16
3607, // V_PK_MAX_NUM_BF16
3608, // V_PK_MAX_NUM_F16
3609,3609,3609,3609, // V_PK_MAX_U16
3612, // V_PK_MIN3_I16
3613, // V_PK_MIN3_NUM_F16
3614, // V_PK_MIN3_U16
3620,3620, // V_PK_MINIMUM3_F16
3621, // V_PK_MINIMUM_F16
3615,3615,3615, // V_PK_MIN_F16
3616,3616,3616,3616, // V_PK_MIN_I16
3617, // V_PK_MIN_NUM_BF16
3618, // V_PK_MIN_NUM_F16
3619,3619,3619,3619, // V_PK_MIN_U16
3622, // V_PK_MOV_B32
3623, // V_PK_MUL_BF16
3624,3624,3624,3624, // V_PK_MUL_F16
3625,3625, // V_PK_MUL_F32
3626,3626,3626,3626, // V_PK_MUL_LO_U16
3627,3627,3627,3627, // V_PK_SUB_I16
3628,3628,3628,3628, // V_PK_SUB_U16
3629,3629,3629,3630,3630,3632,3632,3631,3631,3633, // V_PRNG_B32
3634,3634,3634,3634,3634, // V_QSAD_PK_U16_U8
3635,3635,3636,3638,3638,3637,3635,3635,3636,3638,3638,3637, // V_RCP_BF16V_RCP_BF16
3639,3640, // V_RCP_CLAMP_F32
3641,3642, // V_RCP_CLAMP_F64
3643,3643,3643,3644,3644,3645,3645,3643,3643,3643,3643,3644,3644,3646,3646,3646,3646,3645,3645,3647,3647,3647,3643,3643, // V_RCP_F16
3643,3643,3644,3644,3646,3646,3646,3646,3645,3645, // V_RCP_F16
3648,3648,3648,3648,3648,3648,3648,3649,3649,3649,3649,3649,3651,3651,3651,3651,3650,3650,3650,3650,3650,3652,3652,3652, // V_RCP_F32
3653,3654,3654,3654,3654,3654,3655,3655,3655,3655,3655, // V_RCP_F64
3656,3656,3656,3656,3656,3656,3656,3657,3657,3657,3657,3657,3659,3659,3659,3659,3658,3658,3658,3658,3658,3660,3660,3660, // V_RCP_IFLAG_F32
3661,3662, // V_RCP_LEGACY_F32
3663,3663,3663,3663,3663, // V_READFIRSTLANE_B32
3664,3664,3664,3664,3664, // V_READLANE_B32
3665,3665,3665,3665,3666,3666,3668,3668,3668,3668,3667,3667,3665,3665,3665,3665,3666,3666,3668,3668,3668,3668,3667,3667, // V_RNDNE_F16V_RNDNE_F16
3665,3665,3665,3666,3666,3667,3667,3669,3669,3669, // V_RNDNE_F16
3670,3670,3670,3670,3670,3670,3670,3671,3671,3671,3671,3671,3673,3673,3673,3673,3672,3672,3672,3672,3672,3674,3674,3674, // V_RNDNE_F32
3675,3675,3676,3676,3676,3676,3676,3678,3677,3677,3677,3677,3677, // V_RNDNE_F64
3679,3679,3680,3682,3682,3681,3679,3679,3680,3682,3682,3681, // V_RSQ_BF16V_RSQ_BF16
3683,3684, // V_RSQ_CLAMP_F32
3685,3686, // V_RSQ_CLAMP_F64
3687,3687,3687,3688,3688,3689,3689,3687,3687,3687,3687,3688,3688,3690,3690,3690,3690,3689,3689,3691,3691,3691,3687,3687, // V_RSQ_F16
3687,3687,3688,3688,3690,3690,3690,3690,3689,3689, // V_RSQ_F16
3692,3692,3692,3692,3692,3692,3692,3693,3693,3693,3693,3693,3695,3695,3695,3695,3694,3694,3694,3694,3694,3696,3696,3696, // V_RSQ_F32
3697,3698,3698,3698,3698,3698,3699,3699,3699,3699,3699, // V_RSQ_F64
3700,3701, // V_RSQ_LEGACY_F32
3713,3713,3713,3713,3712,3712,3712,3712,3712, // V_SAD_HI_U8
3715,3715,3715,3715,3714,3714,3714,3714,3714, // V_SAD_U16
3717,3717,3717,3717,3716,3716,3716,3716,3716, // V_SAD_U32
3719,3719,3719,3719,3718,3718,3718,3718,3718, // V_SAD_U8
3720,3720,3721,3723,3723,3722,3720,3720,3721,3723,3723,3722, // V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8
3724,3724,3725,3727,3727,3726,3724,3724,3725,3727,3727,3726, // V_SAT_PK4_U4_U8V_SAT_PK4_U4_U8
3728,3728,3728,3728,3729,3729,3731,3731,3731,3731,3730,3730,3728,3728,3728,3728,3729,3729,3731,3731,3731,3731,3730,3730, // V_SAT_PK_U8_I16V_SAT_PK_U8_I16
3728,3728,3728,3729,3729,3730,3730,3732,3732,3732, // V_SAT_PK_U8_I16
3733,3734,3735,3736, // V_SCREEN_PARTITION_4SE_B32
3737,3737,3738,3740,3740,3739,3737,3737,3738,3740,3740,3739, // V_SIN_BF16V_SIN_BF16
3741,3741,3741,3741,3742,3742,3744,3744,3744,3744,3743,3743,3741,3741,3741,3741,3742,3742,3744,3744,3744,3744,3743,3743, // V_SIN_F16V_SIN_F16
3741,3741,3741,3742,3742,3743,3743,3745,3745,3745, // V_SIN_F16
3746,3746,3746,3746,3746,3746,3746,3747,3747,3747,3747,3747,3749,3749,3749,3749,3748,3748,3748,3748,3748,3750,3750,3750, // V_SIN_F32
3751, // V_SMFMAC_F32_16X16X128_BF8_BF8
3752, // V_SMFMAC_F32_16X16X128_BF8_FP8
3753, // V_SMFMAC_F32_16X16X128_FP8_BF8
3754, // V_SMFMAC_F32_16X16X128_FP8_FP8
3755, // V_SMFMAC_F32_16X16X32_BF16
3756, // V_SMFMAC_F32_16X16X32_F16
3757, // V_SMFMAC_F32_16X16X64_BF16
3758, // V_SMFMAC_F32_16X16X64_BF8_BF8
3759, // V_SMFMAC_F32_16X16X64_BF8_FP8
3760, // V_SMFMAC_F32_16X16X64_F16
3761, // V_SMFMAC_F32_16X16X64_FP8_BF8
3762, // V_SMFMAC_F32_16X16X64_FP8_FP8
3763, // V_SMFMAC_F32_32X32X16_BF16
3764, // V_SMFMAC_F32_32X32X16_F16
3765, // V_SMFMAC_F32_32X32X32_BF16
3766, // V_SMFMAC_F32_32X32X32_BF8_BF8
3767, // V_SMFMAC_F32_32X32X32_BF8_FP8
3768, // V_SMFMAC_F32_32X32X32_F16
3769, // V_SMFMAC_F32_32X32X32_FP8_BF8
3770, // V_SMFMAC_F32_32X32X32_FP8_FP8
3771, // V_SMFMAC_F32_32X32X64_BF8_BF8
3772, // V_SMFMAC_F32_32X32X64_BF8_FP8
3773, // V_SMFMAC_F32_32X32X64_FP8_BF8
3774, // V_SMFMAC_F32_32X32X64_FP8_FP8
3775, // V_SMFMAC_I32_16X16X128_I8
3776, // V_SMFMAC_I32_16X16X64_I8
3777, // V_SMFMAC_I32_32X32X32_I8
3778, // V_SMFMAC_I32_32X32X64_I8
3779,3779,3780,3782,3782,3781,3779,3779,3780,3782,3782,3781, // V_SQRT_BF16V_SQRT_BF16
3783,3783,3783,3784,3784,3785,3785,3783,3783,3783,3783,3784,3784,3786,3786,3786,3786,3785,3785,3787,3787,3787,3783,3783, // V_SQRT_F16
3783,3783,3784,3784,3786,3786,3786,3786,3785,3785, // V_SQRT_F16
3788,3788,3788,3788,3788,3788,3788,3789,3789,3789,3789,3789,3791,3791,3791,3791,3790,3790,3790,3790,3790,3792,3792,3792, // V_SQRT_F32
3793,3794,3794,3794,3794,3794,3795,3795,3795,3795,3795, // V_SQRT_F64
3852,3853,3854,3855, // V_SUBBREV_CO_U32
3856,3857,3857,3858,3858,3859, // V_SUBBREV_U32
3844,3845,3846,3847, // V_SUBB_CO_U32
3848,3849,3849,3850,3850,3851, // V_SUBB_U32
3860,3860,3860,3860,3860,3860,3860,3860,3860,3860,3860,3860,3860,3860,3860,3860,3860,3860,3861,3861,3861,3863,3863,3863, // V_SUBREV_CO_CI_U32
3863,3862,3862,3862,3864,3864,3864, // V_SUBREV_CO_CI_U32
3866,3867,3869,3869,3869,3869,3865,3865,3865,3868,3870, // V_SUBREV_CO_U32
3871,3871,3871,3872,3872,3873,3873,3871,3871,3871,3871,3872,3872,3874,3874,3874,3874,3873,3873,3875,3875,3875,3871,3871, // V_SUBREV_F16
3871,3871,3872,3872,3874,3874,3874,3874,3873,3873, // V_SUBREV_F16
3876,3876,3876,3876,3876,3876,3876,3877,3877,3877,3877,3877,3879,3879,3879,3879,3878,3878,3878,3878,3878,3880,3880,3880, // V_SUBREV_F32
3881,3882, // V_SUBREV_I32
3883,3883,3883,3883,3883,3883,3884,3884,3884,3886,3886,3886,3886,3885,3885,3885,3887, // V_SUBREV_NC_U32
3888,3889,3890,3891,3891, // V_SUBREV_U16
3892,3892,3893,3893,3894,3894,3895,3895, // V_SUBREV_U32
3796,3796,3796,3796,3796,3796,3796,3796,3796,3796,3796,3796,3796,3796,3796,3796,3796,3796,3797,3797,3797,3799,3799,3799, // V_SUB_CO_CI_U32
3799,3798,3798,3798,3800,3800,3800, // V_SUB_CO_CI_U32
3802,3803,3805,3805,3805,3805,3801,3801,3801,3804,3806, // V_SUB_CO_U32
3807,3807,3807,3808,3808,3809,3809,3807,3807,3807,3807,3808,3808,3810,3810,3810,3810,3809,3809,3811,3811,3811,3807,3807, // V_SUB_F16
3807,3807,3808,3808,3810,3810,3810,3810,3809,3809, // V_SUB_F16
3812,3812,3812,3812,3812,3812,3812,3813,3813,3813,3813,3813,3815,3815,3815,3815,3814,3814,3814,3814,3814,3816,3816,3816, // V_SUB_F32
3817, // V_SUB_I16
3819,3820,3818, // V_SUB_I32
3822,3822,3822,3822,3821,3821,3822,3822,3822,3822,3821,3821, // V_SUB_NC_I16V_SUB_I16
3821, // V_SUB_NC_I16
3824,3824,3824,3824,3823,3823,3823, // V_SUB_NC_I32
3826,3826,3826,3826,3825,3825,3825,3826,3826,3826,3826,3825,3825, // V_SUB_NC_U16
3827,3827,3827,3827,3827,3827,3828,3828,3828,3830,3830,3830,3830,3829,3829,3829,3831, // V_SUB_NC_U32
3836,3837,3838,3839,3839, // V_SUB_U16
3840,3840,3841,3841,3842,3842,3843,3843, // V_SUB_U32
3832,3833,3835,3834, // V_SUB_U64
3898,3898,3898, // V_SWAPREL_B32
3896,3896, // V_SWAP_B16
3897,3897,3897,3897, // V_SWAP_B32
3901, // V_SWMMAC_BF16F32_16X16X64_BF16
3899,3899, // V_SWMMAC_BF16_16X16X32_BF16
3900, // V_SWMMAC_BF16_16X16X64_BF16
3902, // V_SWMMAC_F16_16X16X128_BF8_BF8
3903, // V_SWMMAC_F16_16X16X128_BF8_FP8
3904, // V_SWMMAC_F16_16X16X128_FP8_BF8
3905, // V_SWMMAC_F16_16X16X128_FP8_FP8
3906,3906, // V_SWMMAC_F16_16X16X32_F16
3907, // V_SWMMAC_F16_16X16X64_F16
3908, // V_SWMMAC_F32_16X16X128_BF8_BF8
3909, // V_SWMMAC_F32_16X16X128_BF8_FP8
3910, // V_SWMMAC_F32_16X16X128_FP8_BF8
3911, // V_SWMMAC_F32_16X16X128_FP8_FP8
3912,3912, // V_SWMMAC_F32_16X16X32_BF16
3913,3913, // V_SWMMAC_F32_16X16X32_BF8_BF8
3914,3914, // V_SWMMAC_F32_16X16X32_BF8_FP8
3915,3915, // V_SWMMAC_F32_16X16X32_F16
3916,3916, // V_SWMMAC_F32_16X16X32_FP8_BF8
3917,3917, // V_SWMMAC_F32_16X16X32_FP8_FP8
3918, // V_SWMMAC_F32_16X16X64_BF16
3919, // V_SWMMAC_F32_16X16X64_F16
3920, // V_SWMMAC_I32_16X16X128_IU8
3921,3921, // V_SWMMAC_I32_16X16X32_IU4
3922,3922, // V_SWMMAC_I32_16X16X32_IU8
3923,3923, // V_SWMMAC_I32_16X16X64_IU4
3702, // V_S_EXP_F16
3703, // V_S_EXP_F32
3704, // V_S_LOG_F16
3705, // V_S_LOG_F32
3706, // V_S_RCP_F16
3707, // V_S_RCP_F32
3708, // V_S_RSQ_F16
3709, // V_S_RSQ_F32
3710, // V_S_SQRT_F16
3711, // V_S_SQRT_F32
3924,3924,3925,3927,3927,3926,3924,3924,3925,3927,3927,3926, // V_TANH_BF16V_TANH_BF16
3928,3928,3929,3931,3931,3930,3928,3928,3929,3931,3931,3930, // V_TANH_F16V_TANH_F16
3932,3932,3933,3935,3935,3934, // V_TANH_F32
3936,3936,3936,3936,3936, // V_TRIG_PREOP_F64
3937,3937,3937,3937,3938,3938,3940,3940,3940,3940,3939,3939,3937,3937,3937,3937,3938,3938,3940,3940,3940,3940,3939,3939, // V_TRUNC_F16V_TRUNC_F16
3937,3937,3937,3938,3938,3939,3939,3941,3941,3941, // V_TRUNC_F16
3942,3942,3942,3942,3942,3942,3942,3943,3943,3943,3943,3943,3945,3945,3945,3945,3944,3944,3944,3944,3944,3946,3946,3946, // V_TRUNC_F32
3947,3947,3948,3948,3948,3948,3948,3950,3949,3949,3949,3949,3949, // V_TRUNC_F64
3953, // V_WMMA_BF16F32_16X16X32_BF16
3951,3951,3951,3951, // V_WMMA_BF16_16X16X16_BF16
3952, // V_WMMA_BF16_16X16X32_BF16
3954, // V_WMMA_F16_16X16X128_BF8_BF8
3955, // V_WMMA_F16_16X16X128_BF8_FP8
3956, // V_WMMA_F16_16X16X128_FP8_BF8
3957, // V_WMMA_F16_16X16X128_FP8_FP8
3958,3958,3958,3958, // V_WMMA_F16_16X16X16_F16
3959, // V_WMMA_F16_16X16X32_F16
3960, // V_WMMA_F16_16X16X64_BF8_BF8
3961, // V_WMMA_F16_16X16X64_BF8_FP8
3962, // V_WMMA_F16_16X16X64_FP8_BF8
3963, // V_WMMA_F16_16X16X64_FP8_FP8
3964, // V_WMMA_F32_16X16X128_BF8_BF8
3965, // V_WMMA_F32_16X16X128_BF8_FP8
3966,3966,3966,3966,3966,3966,3966,3966,3966, // V_WMMA_F32_16X16X128_F8F6F4
3967, // V_WMMA_F32_16X16X128_FP8_BF8
3968, // V_WMMA_F32_16X16X128_FP8_FP8
3969,3969,3969,3969, // V_WMMA_F32_16X16X16_BF16
3970,3970, // V_WMMA_F32_16X16X16_BF8_BF8
3971,3971, // V_WMMA_F32_16X16X16_BF8_FP8
3972,3972,3972,3972, // V_WMMA_F32_16X16X16_F16
3973,3973, // V_WMMA_F32_16X16X16_FP8_BF8
3974,3974, // V_WMMA_F32_16X16X16_FP8_FP8
3975, // V_WMMA_F32_16X16X32_BF16
3976, // V_WMMA_F32_16X16X32_F16
3977, // V_WMMA_F32_16X16X4_F32
3978, // V_WMMA_F32_16X16X64_BF8_BF8
3979, // V_WMMA_F32_16X16X64_BF8_FP8
3980, // V_WMMA_F32_16X16X64_FP8_BF8
3981, // V_WMMA_F32_16X16X64_FP8_FP8
3982, // V_WMMA_F32_32X16X128_F4
3983,3983,3983,3983, // V_WMMA_I32_16X16X16_IU4
3984,3984,3984,3984, // V_WMMA_I32_16X16X16_IU8
3985,3985, // V_WMMA_I32_16X16X32_IU4
3986, // V_WMMA_I32_16X16X64_IU8
3987, // V_WMMA_LD_SCALE16_PAIRED_B64
3988, // V_WMMA_LD_SCALE_PAIRED_B32
3989,3989,3989,3989,3989,3989,3989,3989,3989, // V_WMMA_SCALE16_F32_16X16X128_F8F6F4
3990, // V_WMMA_SCALE16_F32_32X16X128_F4
3991,3991,3991,3991,3991,3991,3991,3991,3991, // V_WMMA_SCALE_F32_16X16X128_F8F6F4
3992, // V_WMMA_SCALE_F32_32X16X128_F4
3993,3993,3993,3993,3993, // V_WRITELANE_B32
3995,3995,3995,3995,3994,3994,3994,3994, // V_XAD_U32
3996,3996,3996,3996,3996,3996,3996,3997,3997,3997,3997,3999,3999,3999,3999,3998,3998,3998,3998,4000,4000,4000, // V_XNOR_B32
4002,4002,4002,4002,4001,4001,4001, // V_XOR3_B32
4004,4004,4004,4004,4003,4003,4004,4004,4004,4004,4003,4003, // V_XOR_B16
4005,4005,4005,4005,4005,4005,4005,4006,4006,4006,4006,4006,4008,4008,4008,4008,4007,4007,4007,4007,4007,4009,4009,4009, // V_XOR_B32
];

/// The mnemonics, end to end.
pub(crate) const TEXT: &str = "\
buffer_atomic_add_f32\
buffer_atomic_add_f64\
buffer_atomic_add_u32\
buffer_atomic_add_u64\
buffer_atomic_add_x2\
buffer_atomic_and_b32\
buffer_atomic_and_b64\
buffer_atomic_and_x2\
buffer_atomic_cmpswap_b32\
buffer_atomic_cmpswap_b64\
buffer_atomic_cmpswap_f32\
buffer_atomic_cmpswap_x2\
buffer_atomic_cond_sub_u32\
buffer_atomic_csub_u32\
buffer_atomic_dec_u32\
buffer_atomic_dec_u64\
buffer_atomic_dec_x2\
buffer_atomic_fcmpswap_x2\
buffer_atomic_fmax_x2\
buffer_atomic_fmin_x2\
buffer_atomic_inc_u32\
buffer_atomic_inc_u64\
buffer_atomic_inc_x2\
buffer_atomic_max_f32\
buffer_atomic_max_f64\
buffer_atomic_max_i32\
buffer_atomic_max_i64\
buffer_atomic_max_num_f32\
buffer_atomic_max_num_f64\
buffer_atomic_max_u32\
buffer_atomic_max_u64\
buffer_atomic_min_f32\
buffer_atomic_min_f64\
buffer_atomic_min_i32\
buffer_atomic_min_i64\
buffer_atomic_min_num_f32\
buffer_atomic_min_num_f64\
buffer_atomic_min_u32\
buffer_atomic_min_u64\
buffer_atomic_or_b32\
buffer_atomic_or_b64\
buffer_atomic_or_x2\
buffer_atomic_pk_add_bf16\
buffer_atomic_pk_add_f16\
buffer_atomic_smax_x2\
buffer_atomic_smin_x2\
buffer_atomic_sub_clamp_u32\
buffer_atomic_sub_u32\
buffer_atomic_sub_u64\
buffer_atomic_sub_x2\
buffer_atomic_swap_b32\
buffer_atomic_swap_b64\
buffer_atomic_swap_x2\
buffer_atomic_umax_x2\
buffer_atomic_umin_x2\
buffer_atomic_xor_b32\
buffer_atomic_xor_b64\
buffer_atomic_xor_x2\
buffer_gl0_inv\
buffer_gl1_inv\
buffer_invl2\
buffer_load_b128\
buffer_load_b32\
buffer_load_b64\
buffer_load_b96\
buffer_load_d16_b16\
buffer_load_d16_format_xyzw\
buffer_load_d16_hi_b16\
buffer_load_d16_hi_format_x\
buffer_load_d16_hi_i8\
buffer_load_d16_hi_u8\
buffer_load_d16_i8\
buffer_load_d16_u8\
buffer_load_dwordx2\
buffer_load_dwordx3\
buffer_load_dwordx4\
buffer_load_format_d16_hi_x\
buffer_load_format_d16_xyzw\
buffer_load_format_xyzw\
buffer_load_i16\
buffer_load_i8\
buffer_load_sbyte_d16_hi\
buffer_load_short_d16_hi\
buffer_load_sshort\
buffer_load_u16\
buffer_load_u8\
buffer_load_ubyte_d16_hi\
buffer_load_ushort\
buffer_store_b128\
buffer_store_b16\
buffer_store_b32\
buffer_store_b64\
buffer_store_b8\
buffer_store_b96\
buffer_store_byte_d16_hi\
buffer_store_d16_format_xyzw\
buffer_store_d16_hi_b16\
buffer_store_d16_hi_b8\
buffer_store_d16_hi_format_x\
buffer_store_dwordx2\
buffer_store_dwordx3\
buffer_store_dwordx4\
buffer_store_format_d16_hi_x\
buffer_store_format_d16_xyzw\
buffer_store_format_xyzw\
buffer_store_lds_dword\
buffer_store_short_d16_hi\
buffer_wbinvl1_sc\
buffer_wbinvl1_vol\
buffer_wbl2\
cluster_load_async_to_lds_b128\
cluster_load_async_to_lds_b32\
cluster_load_async_to_lds_b64\
cluster_load_async_to_lds_b8\
cluster_load_b128\
cluster_load_b32\
cluster_load_b64\
ds_add_f32\
ds_add_f64\
ds_add_gs_reg_rtn\
ds_add_rtn_f32\
ds_add_rtn_f64\
ds_add_rtn_u32\
ds_add_rtn_u64\
ds_add_src2_f32\
ds_add_src2_u32\
ds_add_src2_u64\
ds_add_u32\
ds_add_u64\
ds_and_b32\
ds_and_b64\
ds_and_rtn_b32\
ds_and_rtn_b64\
ds_and_src2_b32\
ds_and_src2_b64\
ds_append\
ds_atomic_async_barrier_arrive_b64\
ds_atomic_barrier_arrive_rtn_b64\
ds_bpermute_b32\
ds_bpermute_fi_b32\
ds_bvh_stack_push4_pop1_rtn_b32\
ds_bvh_stack_push8_pop1_rtn_b32\
ds_bvh_stack_push8_pop2_rtn_b64\
ds_bvh_stack_rtn_b32\
ds_cmpst_b32\
ds_cmpst_b64\
ds_cmpst_f32\
ds_cmpst_f64\
ds_cmpst_rtn_b32\
ds_cmpst_rtn_b64\
ds_cmpst_rtn_f32\
ds_cmpst_rtn_f64\
ds_cmpstore_b32\
ds_cmpstore_b64\
ds_cmpstore_f32\
ds_cmpstore_f64\
ds_cmpstore_rtn_b32\
ds_cmpstore_rtn_b64\
ds_cmpstore_rtn_f32\
ds_cmpstore_rtn_f64\
ds_cond_sub_rtn_u32\
ds_cond_sub_u32\
ds_condxchg32_rtn_b64\
ds_consume\
ds_dec_rtn_u32\
ds_dec_rtn_u64\
ds_dec_src2_u32\
ds_dec_src2_u64\
ds_dec_u32\
ds_dec_u64\
ds_direct_load\
ds_gws_barrier\
ds_gws_init\
ds_gws_sema_br\
ds_gws_sema_p\
ds_gws_sema_release_all\
ds_gws_sema_v\
ds_inc_rtn_u32\
ds_inc_rtn_u64\
ds_inc_src2_u32\
ds_inc_src2_u64\
ds_inc_u32\
ds_inc_u64\
ds_load_2addr_b32\
ds_load_2addr_b64\
ds_load_2addr_stride64_b32\
ds_load_2addr_stride64_b64\
ds_load_addtid_b32\
ds_load_b128\
ds_load_b32\
ds_load_b64\
ds_load_b96\
ds_load_i16\
ds_load_i8_d16_hi\
ds_load_tr16_b128\
ds_load_tr4_b64\
ds_load_tr6_b96\
ds_load_tr8_b64\
ds_load_u16_d16_hi\
ds_load_u8_d16_hi\
ds_max_f32\
ds_max_f64\
ds_max_i32\
ds_max_i64\
ds_max_num_f32\
ds_max_num_f64\
ds_max_num_rtn_f32\
ds_max_num_rtn_f64\
ds_max_rtn_f32\
ds_max_rtn_f64\
ds_max_rtn_i32\
ds_max_rtn_i64\
ds_max_rtn_u32\
ds_max_rtn_u64\
ds_max_src2_f32\
ds_max_src2_f64\
ds_max_src2_i32\
ds_max_src2_i64\
ds_max_src2_u32\
ds_max_src2_u64\
ds_max_u32\
ds_max_u64\
ds_min_f32\
ds_min_f64\
ds_min_i32\
ds_min_i64\
ds_min_num_f32\
ds_min_num_f64\
ds_min_num_rtn_f32\
ds_min_num_rtn_f64\
ds_min_rtn_f32\
ds_min_rtn_f64\
ds_min_rtn_i32\
ds_min_rtn_i64\
ds_min_rtn_u32\
ds_min_rtn_u64\
ds_min_src2_f32\
ds_min_src2_f64\
ds_min_src2_i32\
ds_min_src2_i64\
ds_min_src2_u32\
ds_min_src2_u64\
ds_min_u32\
ds_min_u64\
ds_mskor_b32\
ds_mskor_b64\
ds_mskor_rtn_b32\
ds_mskor_rtn_b64\
ds_nop\
ds_or_b32\
ds_or_b64\
ds_or_rtn_b32\
ds_or_rtn_b64\
ds_or_src2_b32\
ds_or_src2_b64\
ds_ordered_count\
ds_param_load\
ds_permute_b32\
ds_pk_add_bf16\
ds_pk_add_f16\
ds_pk_add_rtn_bf16\
ds_pk_add_rtn_f16\
ds_read2_b32\
ds_read2_b64\
ds_read2st64_b32\
ds_read2st64_b64\
ds_read_addtid_b32\
ds_read_b128\
ds_read_b32\
ds_read_b64_tr_b16\
ds_read_b64_tr_b4\
ds_read_b64_tr_b8\
ds_read_b96_tr_b6\
ds_read_i16\
ds_read_i8_d16_hi\
ds_read_u16_d16_hi\
ds_read_u8_d16_hi\
ds_rsub_rtn_u32\
ds_rsub_rtn_u64\
ds_rsub_src2_u32\
ds_rsub_src2_u64\
ds_rsub_u32\
ds_rsub_u64\
ds_store_2addr_b32\
ds_store_2addr_b64\
ds_store_2addr_stride64_b32\
ds_store_2addr_stride64_b64\
ds_store_addtid_b32\
ds_store_b128\
ds_store_b16_d16_hi\
ds_store_b32\
ds_store_b64\
ds_store_b8_d16_hi\
ds_store_b96\
ds_storexchg_2addr_rtn_b32\
ds_storexchg_2addr_rtn_b64\
ds_storexchg_2addr_stride64_rtn_b32\
ds_storexchg_2addr_stride64_rtn_b64\
ds_storexchg_rtn_b32\
ds_storexchg_rtn_b64\
ds_sub_clamp_rtn_u32\
ds_sub_clamp_u32\
ds_sub_gs_reg_rtn\
ds_sub_rtn_u32\
ds_sub_rtn_u64\
ds_sub_src2_u32\
ds_sub_src2_u64\
ds_sub_u32\
ds_sub_u64\
ds_swizzle_b32\
ds_wrap_rtn_b32\
ds_write2_b32\
ds_write2_b64\
ds_write2st64_b32\
ds_write2st64_b64\
ds_write_addtid_b32\
ds_write_b128\
ds_write_b16_d16_hi\
ds_write_b32\
ds_write_b64\
ds_write_b8_d16_hi\
ds_write_b96\
ds_write_src2_b32\
ds_write_src2_b64\
ds_wrxchg2_rtn_b32\
ds_wrxchg2_rtn_b64\
ds_wrxchg2st64_rtn_b32\
ds_wrxchg2st64_rtn_b64\
ds_wrxchg_rtn_b32\
ds_wrxchg_rtn_b64\
ds_xor_b32\
ds_xor_b64\
ds_xor_rtn_b32\
ds_xor_rtn_b64\
ds_xor_src2_b32\
ds_xor_src2_b64\
export\
flat_atomic_add_f32\
flat_atomic_add_f64\
flat_atomic_add_u32\
flat_atomic_add_u64\
flat_atomic_add_x2\
flat_atomic_and_b32\
flat_atomic_and_b64\
flat_atomic_and_x2\
flat_atomic_cmpswap_b32\
flat_atomic_cmpswap_b64\
flat_atomic_cmpswap_f32\
flat_atomic_cmpswap_x2\
flat_atomic_cond_sub_u32\
flat_atomic_dec_u32\
flat_atomic_dec_u64\
flat_atomic_dec_x2\
flat_atomic_fcmpswap_x2\
flat_atomic_fmax_x2\
flat_atomic_fmin_x2\
flat_atomic_inc_u32\
flat_atomic_inc_u64\
flat_atomic_inc_x2\
flat_atomic_max_f32\
flat_atomic_max_f64\
flat_atomic_max_i32\
flat_atomic_max_i64\
flat_atomic_max_num_f32\
flat_atomic_max_num_f64\
flat_atomic_max_u32\
flat_atomic_max_u64\
flat_atomic_min_f32\
flat_atomic_min_f64\
flat_atomic_min_i32\
flat_atomic_min_i64\
flat_atomic_min_num_f32\
flat_atomic_min_num_f64\
flat_atomic_min_u32\
flat_atomic_min_u64\
flat_atomic_or_b32\
flat_atomic_or_b64\
flat_atomic_or_x2\
flat_atomic_pk_add_bf16\
flat_atomic_pk_add_f16\
flat_atomic_smax_x2\
flat_atomic_smin_x2\
flat_atomic_sub_clamp_u32\
flat_atomic_sub_u32\
flat_atomic_sub_u64\
flat_atomic_sub_x2\
flat_atomic_swap_b32\
flat_atomic_swap_b64\
flat_atomic_swap_x2\
flat_atomic_umax_x2\
flat_atomic_umin_x2\
flat_atomic_xor_b32\
flat_atomic_xor_b64\
flat_atomic_xor_x2\
flat_load_b128\
flat_load_b32\
flat_load_b64\
flat_load_b96\
flat_load_d16_b16\
flat_load_d16_hi_b16\
flat_load_d16_hi_i8\
flat_load_d16_hi_u8\
flat_load_d16_i8\
flat_load_d16_u8\
flat_load_dwordx2\
flat_load_dwordx3\
flat_load_dwordx4\
flat_load_i16\
flat_load_i8\
flat_load_monitor_b128\
flat_load_monitor_b32\
flat_load_monitor_b64\
flat_load_sbyte_d16_hi\
flat_load_short_d16_hi\
flat_load_sshort\
flat_load_u16\
flat_load_u8\
flat_load_ubyte_d16_hi\
flat_load_ushort\
flat_prefetch_b8\
flat_store_b128\
flat_store_b16\
flat_store_b32\
flat_store_b64\
flat_store_b8\
flat_store_b96\
flat_store_byte_d16_hi\
flat_store_d16_hi_b16\
flat_store_d16_hi_b8\
flat_store_dwordx2\
flat_store_dwordx3\
flat_store_dwordx4\
flat_store_short_d16_hi\
global_atomic_add_f32\
global_atomic_add_f64\
global_atomic_add_u32\
global_atomic_add_u64\
global_atomic_add_x2\
global_atomic_and_b32\
global_atomic_and_b64\
global_atomic_and_x2\
global_atomic_cmpswap_b32\
global_atomic_cmpswap_b64\
global_atomic_cmpswap_f32\
global_atomic_cmpswap_x2\
global_atomic_cond_sub_u32\
global_atomic_csub_u32\
global_atomic_dec_u32\
global_atomic_dec_u64\
global_atomic_dec_x2\
global_atomic_fcmpswap_x2\
global_atomic_fmax_x2\
global_atomic_fmin_x2\
global_atomic_inc_u32\
global_atomic_inc_u64\
global_atomic_inc_x2\
global_atomic_max_f32\
global_atomic_max_f64\
global_atomic_max_i32\
global_atomic_max_i64\
global_atomic_max_num_f32\
global_atomic_max_num_f64\
global_atomic_max_u32\
global_atomic_max_u64\
global_atomic_min_f32\
global_atomic_min_f64\
global_atomic_min_i32\
global_atomic_min_i64\
global_atomic_min_num_f32\
global_atomic_min_num_f64\
global_atomic_min_u32\
global_atomic_min_u64\
global_atomic_or_b32\
global_atomic_or_b64\
global_atomic_or_x2\
global_atomic_ordered_add_b64\
global_atomic_pk_add_bf16\
global_atomic_pk_add_f16\
global_atomic_smax_x2\
global_atomic_smin_x2\
global_atomic_sub_clamp_u32\
global_atomic_sub_u32\
global_atomic_sub_u64\
global_atomic_sub_x2\
global_atomic_swap_b32\
global_atomic_swap_b64\
global_atomic_swap_x2\
global_atomic_umax_x2\
global_atomic_umin_x2\
global_atomic_xor_b32\
global_atomic_xor_b64\
global_atomic_xor_x2\
global_inv\
global_load_addtid_b32\
global_load_async_to_lds_b128\
global_load_async_to_lds_b32\
global_load_async_to_lds_b64\
global_load_async_to_lds_b8\
global_load_b128\
global_load_b32\
global_load_b64\
global_load_b96\
global_load_block\
global_load_d16_b16\
global_load_d16_hi_b16\
global_load_d16_hi_i8\
global_load_d16_hi_u8\
global_load_d16_i8\
global_load_d16_u8\
global_load_dword_addtid\
global_load_dwordx2\
global_load_dwordx3\
global_load_dwordx4\
global_load_i16\
global_load_i8\
global_load_lds_dwordx3\
global_load_lds_dwordx4\
global_load_lds_sbyte\
global_load_lds_sshort\
global_load_lds_ubyte\
global_load_lds_ushort\
global_load_monitor_b128\
global_load_monitor_b32\
global_load_monitor_b64\
global_load_sbyte_d16_hi\
global_load_short_d16_hi\
global_load_sshort\
global_load_tr16_b128\
global_load_tr4_b64\
global_load_tr6_b96\
global_load_tr8_b64\
global_load_tr_b128\
global_load_tr_b64\
global_load_u16\
global_load_u8\
global_load_ubyte_d16_hi\
global_load_ushort\
global_prefetch_b8\
global_store_addtid_b32\
global_store_async_from_lds_b128\
global_store_async_from_lds_b32\
global_store_async_from_lds_b64\
global_store_async_from_lds_b8\
global_store_b128\
global_store_b16\
global_store_b32\
global_store_b64\
global_store_b8\
global_store_b96\
global_store_block\
global_store_byte_d16_hi\
global_store_d16_hi_b16\
global_store_d16_hi_b8\
global_store_dword_addtid\
global_store_dwordx2\
global_store_dwordx3\
global_store_dwordx4\
global_store_short_d16_hi\
global_wbinv\
image_atomic_add_flt\
image_atomic_add_uint\
image_atomic_and\
image_atomic_cmpswap\
image_atomic_dec_uint\
image_atomic_fcmpswap\
image_atomic_fmax\
image_atomic_fmin\
image_atomic_inc_uint\
image_atomic_max_flt\
image_atomic_max_int\
image_atomic_max_uint\
image_atomic_min_flt\
image_atomic_min_int\
image_atomic_min_uint\
image_atomic_or\
image_atomic_pk_add_bf16\
image_atomic_pk_add_f16\
image_atomic_rsub\
image_atomic_smax\
image_atomic_smin\
image_atomic_sub_uint\
image_atomic_swap\
image_atomic_umax\
image_atomic_umin\
image_atomic_xor\
image_bvh64_intersect_ray\
image_bvh8_intersect_ray\
image_bvh_dual_intersect_ray\
image_bvh_intersect_ray\
image_gather4_b_cl_o\
image_gather4_b_o\
image_gather4_c_b_cl_o\
image_gather4_c_b_o\
image_gather4_c_cl_o\
image_gather4_c_l_o\
image_gather4_c_lz_o\
image_gather4_c_o\
image_gather4_cl_o\
image_gather4_l_o\
image_gather4_lz_o\
image_gather4_o\
image_gather4h\
image_get_lod\
image_get_resinfo\
image_load_mip_pck_sgn\
image_load_pck_sgn\
image_msaa_load\
image_sample_b_cl_o\
image_sample_b_o\
image_sample_c_b_cl_o\
image_sample_c_b_o\
image_sample_c_cd_cl_g16\
image_sample_c_cd_cl_o_g16\
image_sample_c_cd_g16\
image_sample_c_cd_o_g16\
image_sample_c_cl_o\
image_sample_c_d_cl_g16\
image_sample_c_d_cl_o_g16\
image_sample_c_d_g16\
image_sample_c_d_o_g16\
image_sample_c_l_o\
image_sample_c_lz_o\
image_sample_c_o\
image_sample_cd_cl_g16\
image_sample_cd_cl_o_g16\
image_sample_cd_g16\
image_sample_cd_o_g16\
image_sample_cl_o\
image_sample_d_cl_g16\
image_sample_d_cl_o_g16\
image_sample_d_g16\
image_sample_d_o_g16\
image_sample_l_o\
image_sample_lz_o\
image_sample_o\
image_store_mip_pck\
image_store_pck\
lds_direct_load\
lds_param_load\
s_abs_i32\
s_absdiff_i32\
s_add_co_ci_u32\
s_add_co_i32\
s_add_co_u32\
s_add_f16\
s_add_f32\
s_add_i32\
s_add_nc_u64\
s_add_pc_i64\
s_add_u32\
s_addc_u32\
s_addk_co_i32\
s_addk_i32\
s_alloc_vgpr\
s_and_b32\
s_and_b64\
s_and_not0_saveexec_b32\
s_and_not0_saveexec_b64\
s_and_not0_wrexec_b32\
s_and_not0_wrexec_b64\
s_and_not1_b32\
s_and_not1_b64\
s_and_not1_saveexec_b32\
s_and_not1_saveexec_b64\
s_and_not1_wrexec_b32\
s_and_not1_wrexec_b64\
s_and_saveexec_b32\
s_and_saveexec_b64\
s_andn1_saveexec_b32\
s_andn1_saveexec_b64\
s_andn1_wrexec_b32\
s_andn1_wrexec_b64\
s_andn2_b32\
s_andn2_b64\
s_andn2_saveexec_b32\
s_andn2_saveexec_b64\
s_andn2_wrexec_b32\
s_andn2_wrexec_b64\
s_ashr_i32\
s_ashr_i64\
s_atc_probe_buffer\
s_atomic_add_x2\
s_atomic_and_x2\
s_atomic_cmpswap_x2\
s_atomic_dec_x2\
s_atomic_inc_x2\
s_atomic_or_x2\
s_atomic_smax_x2\
s_atomic_smin_x2\
s_atomic_sub_x2\
s_atomic_swap_x2\
s_atomic_umax_x2\
s_atomic_umin_x2\
s_atomic_xor_x2\
s_barrier_init\
s_barrier_join\
s_barrier_leave\
s_barrier_signal_isfirst\
s_barrier_wait\
s_bcnt0_i32_b32\
s_bcnt0_i32_b64\
s_bcnt1_i32_b32\
s_bcnt1_i32_b64\
s_bfe_i32\
s_bfe_i64\
s_bfe_u32\
s_bfe_u64\
s_bfm_b32\
s_bfm_b64\
s_bitcmp0_b32\
s_bitcmp0_b64\
s_bitcmp1_b32\
s_bitcmp1_b64\
s_bitreplicate_b64_b32\
s_bitset0_b32\
s_bitset0_b64\
s_bitset1_b32\
s_bitset1_b64\
s_branch_pad_s_nop\
s_brev_b32\
s_brev_b64\
s_buffer_atomic_add_x2\
s_buffer_atomic_and_x2\
s_buffer_atomic_cmpswap_x2\
s_buffer_atomic_dec_x2\
s_buffer_atomic_inc_x2\
s_buffer_atomic_or_x2\
s_buffer_atomic_smax_x2\
s_buffer_atomic_smin_x2\
s_buffer_atomic_sub_x2\
s_buffer_atomic_swap_x2\
s_buffer_atomic_umax_x2\
s_buffer_atomic_umin_x2\
s_buffer_atomic_xor_x2\
s_buffer_load_b128\
s_buffer_load_b256\
s_buffer_load_b32\
s_buffer_load_b512\
s_buffer_load_b64\
s_buffer_load_b96\
s_buffer_load_dwordx16\
s_buffer_load_dwordx2\
s_buffer_load_dwordx4\
s_buffer_load_dwordx8\
s_buffer_load_i16\
s_buffer_load_i8\
s_buffer_load_u16\
s_buffer_load_u8\
s_buffer_prefetch_data\
s_buffer_store_dwordx2\
s_buffer_store_dwordx4\
s_call_b64\
s_call_i64\
s_cbranch_cdbgsys_and_user_pad_s_nop\
s_cbranch_cdbgsys_or_user_pad_s_nop\
s_cbranch_cdbgsys_pad_s_nop\
s_cbranch_cdbguser_pad_s_nop\
s_cbranch_execnz_pad_s_nop\
s_cbranch_execz_pad_s_nop\
s_cbranch_g_fork\
s_cbranch_i_fork\
s_cbranch_join\
s_cbranch_scc0_pad_s_nop\
s_cbranch_scc1_pad_s_nop\
s_cbranch_vccnz_pad_s_nop\
s_cbranch_vccz_pad_s_nop\
s_ceil_f16\
s_ceil_f32\
s_clause\
s_cls_i32_i64\
s_clz_i32_u32\
s_clz_i32_u64\
s_cmov_b32\
s_cmov_b64\
s_cmovk_i32\
s_cmp_eq_f16\
s_cmp_eq_f32\
s_cmp_eq_i32\
s_cmp_eq_u32\
s_cmp_eq_u64\
s_cmp_ge_f16\
s_cmp_ge_f32\
s_cmp_ge_i32\
s_cmp_ge_u32\
s_cmp_gt_f16\
s_cmp_gt_f32\
s_cmp_gt_i32\
s_cmp_gt_u32\
s_cmp_le_f16\
s_cmp_le_f32\
s_cmp_le_i32\
s_cmp_le_u32\
s_cmp_lg_f16\
s_cmp_lg_f32\
s_cmp_lg_i32\
s_cmp_lg_u32\
s_cmp_lg_u64\
s_cmp_lt_f16\
s_cmp_lt_f32\
s_cmp_lt_i32\
s_cmp_lt_u32\
s_cmp_neq_f16\
s_cmp_neq_f32\
s_cmp_nge_f16\
s_cmp_nge_f32\
s_cmp_ngt_f16\
s_cmp_ngt_f32\
s_cmp_nle_f16\
s_cmp_nle_f32\
s_cmp_nlg_f16\
s_cmp_nlg_f32\
s_cmp_nlt_f16\
s_cmp_nlt_f32\
s_cmp_o_f16\
s_cmp_o_f32\
s_cmp_u_f16\
s_cmp_u_f32\
s_cmpk_eq_i32\
s_cmpk_eq_u32\
s_cmpk_ge_i32\
s_cmpk_ge_u32\
s_cmpk_gt_i32\
s_cmpk_gt_u32\
s_cmpk_le_i32\
s_cmpk_le_u32\
s_cmpk_lg_i32\
s_cmpk_lg_u32\
s_cmpk_lt_i32\
s_cmpk_lt_u32\
s_code_end\
s_cselect_b32\
s_cselect_b64\
s_ctz_i32_b32\
s_ctz_i32_b64\
s_cvt_f16_f32\
s_cvt_f32_f16\
s_cvt_f32_i32\
s_cvt_f32_u32\
s_cvt_hi_f32_f16\
s_cvt_i32_f32\
s_cvt_pk_rtz_f16_f32\
s_cvt_u32_f32\
s_dcache_discard_x2\
s_dcache_inv_vol\
s_dcache_wb_vol\
s_decperflevel\
s_delay_alu\
s_denorm_mode\
s_endpgm_ordered_ps_done\
s_endpgm_saved\
s_ff0_i32_b32\
s_ff0_i32_b64\
s_ff1_i32_b32\
s_ff1_i32_b64\
s_flbit_i32_b32\
s_flbit_i32_b64\
s_flbit_i32_i64\
s_floor_f16\
s_floor_f32\
s_fmaak_f32\
s_fmac_f16\
s_fmac_f32\
s_fmamk_f32\
s_get_barrier_state\
s_get_pc_i64\
s_get_shader_cycles_u64\
s_get_waveid_in_workgroup\
s_getpc_b64\
s_getreg_b32\
s_gl1_inv\
s_icache_inv\
s_incperflevel\
s_inst_prefetch\
s_load_b128\
s_load_b256\
s_load_b32\
s_load_b512\
s_load_b64\
s_load_b96\
s_load_dwordx16\
s_load_dwordx2\
s_load_dwordx4\
s_load_dwordx8\
s_load_i16\
s_load_i8\
s_load_u16\
s_load_u8\
s_lshl1_add_u32\
s_lshl2_add_u32\
s_lshl3_add_u32\
s_lshl4_add_u32\
s_lshl_b32\
s_lshl_b64\
s_lshr_b32\
s_lshr_b64\
s_max_f16\
s_max_f32\
s_max_i32\
s_max_num_f16\
s_max_num_f32\
s_max_u32\
s_maximum_f16\
s_maximum_f32\
s_memrealtime\
s_memtime\
s_min_f16\
s_min_f32\
s_min_i32\
s_min_num_f16\
s_min_num_f32\
s_min_u32\
s_minimum_f16\
s_minimum_f32\
s_monitor_sleep\
s_mov_b32\
s_mov_b64\
s_movk_i32\
s_movreld_b32\
s_movreld_b64\
s_movrels_b32\
s_movrels_b64\
s_movrelsd_2_b32\
s_mul_f16\
s_mul_f32\
s_mul_hi_i32\
s_mul_hi_u32\
s_mul_i32\
s_mul_u64\
s_mulk_i32\
s_nand_b32\
s_nand_b64\
s_nand_saveexec_b32\
s_nand_saveexec_b64\
s_nop\
s_nor_b32\
s_nor_b64\
s_nor_saveexec_b32\
s_nor_saveexec_b64\
s_not_b32\
s_not_b64\
s_or_b32\
s_or_b64\
s_or_not0_saveexec_b32\
s_or_not0_saveexec_b64\
s_or_not1_b32\
s_or_not1_b64\
s_or_not1_saveexec_b32\
s_or_not1_saveexec_b64\
s_or_saveexec_b32\
s_or_saveexec_b64\
s_orn1_saveexec_b32\
s_orn1_saveexec_b64\
s_orn2_b32\
s_orn2_b64\
s_orn2_saveexec_b32\
s_orn2_saveexec_b64\
s_pack_hh_b32_b16\
s_pack_hl_b32_b16\
s_pack_lh_b32_b16\
s_pack_ll_b32_b16\
s_prefetch_data_pc_rel\
s_prefetch_inst_pc_rel\
s_quadmask_b32\
s_quadmask_b64\
s_rfe_b64\
s_rfe_i64\
s_rfe_restore_b64\
s_rndne_f16\
s_rndne_f32\
s_round_mode\
s_scratch_load_dwordx2\
s_scratch_load_dwordx4\
s_scratch_store_dwordx2\
s_scratch_store_dwordx4\
s_sendmsg_rtn_b32\
s_sendmsg_rtn_b64\
s_sendmsghalt\
s_set_gpr_idx_idx\
s_set_gpr_idx_mode\
s_set_gpr_idx_off\
s_set_gpr_idx_on\
s_set_inst_prefetch_distance\
s_set_pc_i64\
s_set_vgpr_msb\
s_sethalt\
s_setkill\
s_setpc_b64\
s_setprio_inc_wg\
s_setreg_b32\
s_setreg_imm32_b32\
s_setvskip\
s_sext_i32_i16\
s_sext_i32_i8\
s_sleep_var\
s_store_dwordx2\
s_store_dwordx4\
s_sub_co_ci_u32\
s_sub_co_i32\
s_sub_co_u32\
s_sub_f16\
s_sub_f32\
s_sub_i32\
s_sub_nc_u64\
s_sub_u32\
s_subb_u32\
s_subvector_loop_begin\
s_subvector_loop_end\
s_swap_pc_i64\
s_swappc_b64\
s_trap\
s_trunc_f16\
s_trunc_f32\
s_ttracedata_imm\
s_version\
s_wait_alu\
s_wait_asynccnt\
s_wait_bvhcnt\
s_wait_dscnt\
s_wait_event\
s_wait_expcnt\
s_wait_idle\
s_wait_kmcnt\
s_wait_loadcnt_dscnt\
s_wait_samplecnt\
s_wait_storecnt_dscnt\
s_wait_tensorcnt\
s_wait_xcnt\
s_waitcnt_depctr\
s_waitcnt_expcnt\
s_waitcnt_lgkmcnt\
s_waitcnt_vmcnt\
s_waitcnt_vscnt\
s_wakeup_barrier\
s_wqm_b32\
s_wqm_b64\
s_xnor_b32\
s_xnor_b64\
s_xnor_saveexec_b32\
s_xnor_saveexec_b64\
s_xor_b32\
s_xor_b64\
s_xor_saveexec_b32\
s_xor_saveexec_b64\
scratch_load_b128\
scratch_load_b32\
scratch_load_b64\
scratch_load_b96\
scratch_load_block\
scratch_load_d16_b16\
scratch_load_d16_hi_b16\
scratch_load_d16_hi_i8\
scratch_load_d16_hi_u8\
scratch_load_d16_i8\
scratch_load_d16_u8\
scratch_load_dwordx2\
scratch_load_dwordx3\
scratch_load_dwordx4\
scratch_load_i16\
scratch_load_i8\
scratch_load_lds_dword\
scratch_load_lds_sbyte\
scratch_load_lds_sshort\
scratch_load_lds_ubyte\
scratch_load_lds_ushort\
scratch_load_sbyte_d16_hi\
scratch_load_short_d16_hi\
scratch_load_sshort\
scratch_load_u16\
scratch_load_u8\
scratch_load_ubyte_d16_hi\
scratch_load_ushort\
scratch_store_b128\
scratch_store_b16\
scratch_store_b32\
scratch_store_b64\
scratch_store_b8\
scratch_store_b96\
scratch_store_block\
scratch_store_byte_d16_hi\
scratch_store_d16_hi_b16\
scratch_store_d16_hi_b8\
scratch_store_dwordx2\
scratch_store_dwordx3\
scratch_store_dwordx4\
scratch_store_short_d16_hi\
tbuffer_load_d16_format_xyzw\
tbuffer_load_format_d16_xyzw\
tbuffer_load_format_xyzw\
tbuffer_store_d16_format_xyzw\
tbuffer_store_format_d16_xyzw\
tbuffer_store_format_xyzw\
tensor_load_to_lds\
tensor_save\
tensor_stop\
tensor_store_from_lds\
v_accvgpr_mov_b32\
v_accvgpr_read_b32\
v_accvgpr_write_b32\
v_add3_u32_e64_dpp\
v_add_co_ci_u32_dpp\
v_add_co_ci_u32_e32\
v_add_co_ci_u32_e64_dpp\
v_add_co_ci_u32_sdwa\
v_add_co_u32_dpp\
v_add_co_u32_e32\
v_add_co_u32_e64_dpp\
v_add_co_u32_sdwa\
v_add_f16_dpp\
v_add_f16_e32\
v_add_f16_e64_dpp\
v_add_f16_sdwa\
v_add_f32_dpp\
v_add_f32_e32\
v_add_f32_e64_dpp\
v_add_f32_sdwa\
v_add_f64_dpp\
v_add_f64_e32\
v_add_f64_e64_dpp\
v_add_i16\
v_add_i32_e32\
v_add_i32_e64\
v_add_lshl_u32_e64_dpp\
v_add_max_i32_e64_dpp\
v_add_max_u32_e64_dpp\
v_add_min_i32_e64_dpp\
v_add_min_u32_e64_dpp\
v_add_nc_i16_e64_dpp\
v_add_nc_i32_e64_dpp\
v_add_nc_u16_e64_dpp\
v_add_nc_u32_dpp\
v_add_nc_u32_e32\
v_add_nc_u32_e64_dpp\
v_add_nc_u32_sdwa\
v_add_nc_u64_dpp\
v_add_nc_u64_e32\
v_add_nc_u64_e64_dpp\
v_add_u16_dpp\
v_add_u16_e32\
v_add_u16_e64\
v_add_u16_sdwa\
v_add_u32_dpp\
v_add_u32_e32\
v_add_u32_e64\
v_add_u32_sdwa\
v_addc_co_u32_dpp\
v_addc_co_u32_e32\
v_addc_co_u32_e64\
v_addc_co_u32_sdwa\
v_addc_u32_dpp\
v_addc_u32_e32\
v_addc_u32_e64\
v_addc_u32_sdwa\
v_alignbit_b32_e64_dpp\
v_alignbyte_b32_e64_dpp\
v_and_b16_e64_dpp\
v_and_b32_dpp\
v_and_b32_e32\
v_and_b32_e64_dpp\
v_and_b32_sdwa\
v_and_or_b32_e64_dpp\
v_ashr_i32_e32\
v_ashr_i32_e64\
v_ashr_i64\
v_ashr_pk_i8_i32_e64_dpp\
v_ashr_pk_u8_i32_e64_dpp\
v_ashrrev_i16_dpp\
v_ashrrev_i16_e32\
v_ashrrev_i16_e64_dpp\
v_ashrrev_i16_sdwa\
v_ashrrev_i32_dpp\
v_ashrrev_i32_e32\
v_ashrrev_i32_e64_dpp\
v_ashrrev_i32_sdwa\
v_ashrrev_i64_e64_dpp\
v_bcnt_u32_b32_e32\
v_bcnt_u32_b32_e64_dpp\
v_bfe_i32_e64_dpp\
v_bfe_u32_e64_dpp\
v_bfi_b32_e64_dpp\
v_bfm_b32_e32\
v_bfm_b32_e64_dpp\
v_bfrev_b32_dpp\
v_bfrev_b32_e32\
v_bfrev_b32_e64_dpp\
v_bfrev_b32_sdwa\
v_bitop3_b16_e64_dpp\
v_bitop3_b32_e64_dpp\
v_ceil_f16_dpp\
v_ceil_f16_e32\
v_ceil_f16_e64_dpp\
v_ceil_f16_sdwa\
v_ceil_f32_dpp\
v_ceil_f32_e32\
v_ceil_f32_e64_dpp\
v_ceil_f32_sdwa\
v_ceil_f64_dpp\
v_ceil_f64_e32\
v_ceil_f64_e64_dpp\
v_clrexcp\
v_cls_i32_dpp\
v_cls_i32_e32\
v_cls_i32_e64_dpp\
v_clz_i32_u32_dpp\
v_clz_i32_u32_e32\
v_clz_i32_u32_e64_dpp\
v_cmp_class_f16_e32\
v_cmp_class_f16_e64_dpp\
v_cmp_class_f16_sdwa\
v_cmp_class_f32_e32\
v_cmp_class_f32_e64_dpp\
v_cmp_class_f32_sdwa\
v_cmp_class_f64_e32\
v_cmp_class_f64_e64\
v_cmp_eq_f16_e32\
v_cmp_eq_f16_e64_dpp\
v_cmp_eq_f16_sdwa\
v_cmp_eq_f32_e32\
v_cmp_eq_f32_e64_dpp\
v_cmp_eq_f32_sdwa\
v_cmp_eq_f64_e32\
v_cmp_eq_f64_e64\
v_cmp_eq_i16_e32\
v_cmp_eq_i16_e64_dpp\
v_cmp_eq_i16_sdwa\
v_cmp_eq_i32_e32\
v_cmp_eq_i32_e64_dpp\
v_cmp_eq_i32_sdwa\
v_cmp_eq_i64_e32\
v_cmp_eq_i64_e64\
v_cmp_eq_u16_e32\
v_cmp_eq_u16_e64_dpp\
v_cmp_eq_u16_sdwa\
v_cmp_eq_u32_e32\
v_cmp_eq_u32_e64_dpp\
v_cmp_eq_u32_sdwa\
v_cmp_eq_u64_e32\
v_cmp_eq_u64_e64\
v_cmp_f_f16_e32\
v_cmp_f_f16_e64_dpp\
v_cmp_f_f16_sdwa\
v_cmp_f_f32_e32\
v_cmp_f_f32_e64_dpp\
v_cmp_f_f32_sdwa\
v_cmp_f_f64_e32\
v_cmp_f_f64_e64\
v_cmp_f_i16_e32\
v_cmp_f_i16_e64\
v_cmp_f_i16_sdwa\
v_cmp_f_i32_e32\
v_cmp_f_i32_e64_dpp\
v_cmp_f_i32_sdwa\
v_cmp_f_i64_e32\
v_cmp_f_i64_e64\
v_cmp_f_u16_e32\
v_cmp_f_u16_e64\
v_cmp_f_u16_sdwa\
v_cmp_f_u32_e32\
v_cmp_f_u32_e64_dpp\
v_cmp_f_u32_sdwa\
v_cmp_f_u64_e32\
v_cmp_f_u64_e64\
v_cmp_ge_f16_e32\
v_cmp_ge_f16_e64_dpp\
v_cmp_ge_f16_sdwa\
v_cmp_ge_f32_e32\
v_cmp_ge_f32_e64_dpp\
v_cmp_ge_f32_sdwa\
v_cmp_ge_f64_e32\
v_cmp_ge_f64_e64\
v_cmp_ge_i16_e32\
v_cmp_ge_i16_e64_dpp\
v_cmp_ge_i16_sdwa\
v_cmp_ge_i32_e32\
v_cmp_ge_i32_e64_dpp\
v_cmp_ge_i32_sdwa\
v_cmp_ge_i64_e32\
v_cmp_ge_i64_e64\
v_cmp_ge_u16_e32\
v_cmp_ge_u16_e64_dpp\
v_cmp_ge_u16_sdwa\
v_cmp_ge_u32_e32\
v_cmp_ge_u32_e64_dpp\
v_cmp_ge_u32_sdwa\
v_cmp_ge_u64_e32\
v_cmp_ge_u64_e64\
v_cmp_gt_f16_e32\
v_cmp_gt_f16_e64_dpp\
v_cmp_gt_f16_sdwa\
v_cmp_gt_f32_e32\
v_cmp_gt_f32_e64_dpp\
v_cmp_gt_f32_sdwa\
v_cmp_gt_f64_e32\
v_cmp_gt_f64_e64\
v_cmp_gt_i16_e32\
v_cmp_gt_i16_e64_dpp\
v_cmp_gt_i16_sdwa\
v_cmp_gt_i32_e32\
v_cmp_gt_i32_e64_dpp\
v_cmp_gt_i32_sdwa\
v_cmp_gt_i64_e32\
v_cmp_gt_i64_e64\
v_cmp_gt_u16_e32\
v_cmp_gt_u16_e64_dpp\
v_cmp_gt_u16_sdwa\
v_cmp_gt_u32_e32\
v_cmp_gt_u32_e64_dpp\
v_cmp_gt_u32_sdwa\
v_cmp_gt_u64_e32\
v_cmp_gt_u64_e64\
v_cmp_le_f16_e32\
v_cmp_le_f16_e64_dpp\
v_cmp_le_f16_sdwa\
v_cmp_le_f32_e32\
v_cmp_le_f32_e64_dpp\
v_cmp_le_f32_sdwa\
v_cmp_le_f64_e32\
v_cmp_le_f64_e64\
v_cmp_le_i16_e32\
v_cmp_le_i16_e64_dpp\
v_cmp_le_i16_sdwa\
v_cmp_le_i32_e32\
v_cmp_le_i32_e64_dpp\
v_cmp_le_i32_sdwa\
v_cmp_le_i64_e32\
v_cmp_le_i64_e64\
v_cmp_le_u16_e32\
v_cmp_le_u16_e64_dpp\
v_cmp_le_u16_sdwa\
v_cmp_le_u32_e32\
v_cmp_le_u32_e64_dpp\
v_cmp_le_u32_sdwa\
v_cmp_le_u64_e32\
v_cmp_le_u64_e64\
v_cmp_lg_f16_e32\
v_cmp_lg_f16_e64_dpp\
v_cmp_lg_f16_sdwa\
v_cmp_lg_f32_e32\
v_cmp_lg_f32_e64_dpp\
v_cmp_lg_f32_sdwa\
v_cmp_lg_f64_e32\
v_cmp_lg_f64_e64\
v_cmp_lt_f16_e32\
v_cmp_lt_f16_e64_dpp\
v_cmp_lt_f16_sdwa\
v_cmp_lt_f32_e32\
v_cmp_lt_f32_e64_dpp\
v_cmp_lt_f32_sdwa\
v_cmp_lt_f64_e32\
v_cmp_lt_f64_e64\
v_cmp_lt_i16_e32\
v_cmp_lt_i16_e64_dpp\
v_cmp_lt_i16_sdwa\
v_cmp_lt_i32_e32\
v_cmp_lt_i32_e64_dpp\
v_cmp_lt_i32_sdwa\
v_cmp_lt_i64_e32\
v_cmp_lt_i64_e64\
v_cmp_lt_u16_e32\
v_cmp_lt_u16_e64_dpp\
v_cmp_lt_u16_sdwa\
v_cmp_lt_u32_e32\
v_cmp_lt_u32_e64_dpp\
v_cmp_lt_u32_sdwa\
v_cmp_lt_u64_e32\
v_cmp_lt_u64_e64\
v_cmp_ne_i16_e32\
v_cmp_ne_i16_e64_dpp\
v_cmp_ne_i16_sdwa\
v_cmp_ne_i32_e32\
v_cmp_ne_i32_e64_dpp\
v_cmp_ne_i32_sdwa\
v_cmp_ne_i64_e32\
v_cmp_ne_i64_e64\
v_cmp_ne_u16_e32\
v_cmp_ne_u16_e64_dpp\
v_cmp_ne_u16_sdwa\
v_cmp_ne_u32_e32\
v_cmp_ne_u32_e64_dpp\
v_cmp_ne_u32_sdwa\
v_cmp_ne_u64_e32\
v_cmp_ne_u64_e64\
v_cmp_neq_f16_e32\
v_cmp_neq_f16_e64_dpp\
v_cmp_neq_f16_sdwa\
v_cmp_neq_f32_e32\
v_cmp_neq_f32_e64_dpp\
v_cmp_neq_f32_sdwa\
v_cmp_neq_f64_e32\
v_cmp_neq_f64_e64\
v_cmp_nge_f16_e32\
v_cmp_nge_f16_e64_dpp\
v_cmp_nge_f16_sdwa\
v_cmp_nge_f32_e32\
v_cmp_nge_f32_e64_dpp\
v_cmp_nge_f32_sdwa\
v_cmp_nge_f64_e32\
v_cmp_nge_f64_e64\
v_cmp_ngt_f16_e32\
v_cmp_ngt_f16_e64_dpp\
v_cmp_ngt_f16_sdwa\
v_cmp_ngt_f32_e32\
v_cmp_ngt_f32_e64_dpp\
v_cmp_ngt_f32_sdwa\
v_cmp_ngt_f64_e32\
v_cmp_ngt_f64_e64\
v_cmp_nle_f16_e32\
v_cmp_nle_f16_e64_dpp\
v_cmp_nle_f16_sdwa\
v_cmp_nle_f32_e32\
v_cmp_nle_f32_e64_dpp\
v_cmp_nle_f32_sdwa\
v_cmp_nle_f64_e32\
v_cmp_nle_f64_e64\
v_cmp_nlg_f16_e32\
v_cmp_nlg_f16_e64_dpp\
v_cmp_nlg_f16_sdwa\
v_cmp_nlg_f32_e32\
v_cmp_nlg_f32_e64_dpp\
v_cmp_nlg_f32_sdwa\
v_cmp_nlg_f64_e32\
v_cmp_nlg_f64_e64\
v_cmp_nlt_f16_e32\
v_cmp_nlt_f16_e64_dpp\
v_cmp_nlt_f16_sdwa\
v_cmp_nlt_f32_e32\
v_cmp_nlt_f32_e64_dpp\
v_cmp_nlt_f32_sdwa\
v_cmp_nlt_f64_e32\
v_cmp_nlt_f64_e64\
v_cmp_o_f16_e32\
v_cmp_o_f16_e64_dpp\
v_cmp_o_f16_sdwa\
v_cmp_o_f32_e32\
v_cmp_o_f32_e64_dpp\
v_cmp_o_f32_sdwa\
v_cmp_o_f64_e32\
v_cmp_o_f64_e64\
v_cmp_t_f16_e32\
v_cmp_t_f16_e64_dpp\
v_cmp_t_f32_e32\
v_cmp_t_f32_e64_dpp\
v_cmp_t_f64_e32\
v_cmp_t_f64_e64\
v_cmp_t_i16_e32\
v_cmp_t_i16_e64\
v_cmp_t_i16_sdwa\
v_cmp_t_i32_e32\
v_cmp_t_i32_e64_dpp\
v_cmp_t_i32_sdwa\
v_cmp_t_i64_e32\
v_cmp_t_i64_e64\
v_cmp_t_u16_e32\
v_cmp_t_u16_e64\
v_cmp_t_u16_sdwa\
v_cmp_t_u32_e32\
v_cmp_t_u32_e64_dpp\
v_cmp_t_u32_sdwa\
v_cmp_t_u64_e32\
v_cmp_t_u64_e64\
v_cmp_tru_f16_e32\
v_cmp_tru_f16_e64\
v_cmp_tru_f16_sdwa\
v_cmp_tru_f32_e32\
v_cmp_tru_f32_e64\
v_cmp_tru_f32_sdwa\
v_cmp_tru_f64_e32\
v_cmp_tru_f64_e64\
v_cmp_u_f16_e32\
v_cmp_u_f16_e64_dpp\
v_cmp_u_f16_sdwa\
v_cmp_u_f32_e32\
v_cmp_u_f32_e64_dpp\
v_cmp_u_f32_sdwa\
v_cmp_u_f64_e32\
v_cmp_u_f64_e64\
v_cmps_eq_f32_e32\
v_cmps_eq_f32_e64\
v_cmps_eq_f64_e32\
v_cmps_eq_f64_e64\
v_cmps_f_f32_e32\
v_cmps_f_f32_e64\
v_cmps_f_f64_e32\
v_cmps_f_f64_e64\
v_cmps_ge_f32_e32\
v_cmps_ge_f32_e64\
v_cmps_ge_f64_e32\
v_cmps_ge_f64_e64\
v_cmps_gt_f32_e32\
v_cmps_gt_f32_e64\
v_cmps_gt_f64_e32\
v_cmps_gt_f64_e64\
v_cmps_le_f32_e32\
v_cmps_le_f32_e64\
v_cmps_le_f64_e32\
v_cmps_le_f64_e64\
v_cmps_lg_f32_e32\
v_cmps_lg_f32_e64\
v_cmps_lg_f64_e32\
v_cmps_lg_f64_e64\
v_cmps_lt_f32_e32\
v_cmps_lt_f32_e64\
v_cmps_lt_f64_e32\
v_cmps_lt_f64_e64\
v_cmps_neq_f32_e32\
v_cmps_neq_f32_e64\
v_cmps_neq_f64_e32\
v_cmps_neq_f64_e64\
v_cmps_nge_f32_e32\
v_cmps_nge_f32_e64\
v_cmps_nge_f64_e32\
v_cmps_nge_f64_e64\
v_cmps_ngt_f32_e32\
v_cmps_ngt_f32_e64\
v_cmps_ngt_f64_e32\
v_cmps_ngt_f64_e64\
v_cmps_nle_f32_e32\
v_cmps_nle_f32_e64\
v_cmps_nle_f64_e32\
v_cmps_nle_f64_e64\
v_cmps_nlg_f32_e32\
v_cmps_nlg_f32_e64\
v_cmps_nlg_f64_e32\
v_cmps_nlg_f64_e64\
v_cmps_nlt_f32_e32\
v_cmps_nlt_f32_e64\
v_cmps_nlt_f64_e32\
v_cmps_nlt_f64_e64\
v_cmps_o_f32_e32\
v_cmps_o_f32_e64\
v_cmps_o_f64_e32\
v_cmps_o_f64_e64\
v_cmps_tru_f32_e32\
v_cmps_tru_f32_e64\
v_cmps_tru_f64_e32\
v_cmps_tru_f64_e64\
v_cmps_u_f32_e32\
v_cmps_u_f32_e64\
v_cmps_u_f64_e32\
v_cmps_u_f64_e64\
v_cmpsx_eq_f32_e32\
v_cmpsx_eq_f32_e64\
v_cmpsx_eq_f64_e32\
v_cmpsx_eq_f64_e64\
v_cmpsx_f_f32_e32\
v_cmpsx_f_f32_e64\
v_cmpsx_f_f64_e32\
v_cmpsx_f_f64_e64\
v_cmpsx_ge_f32_e32\
v_cmpsx_ge_f32_e64\
v_cmpsx_ge_f64_e32\
v_cmpsx_ge_f64_e64\
v_cmpsx_gt_f32_e32\
v_cmpsx_gt_f32_e64\
v_cmpsx_gt_f64_e32\
v_cmpsx_gt_f64_e64\
v_cmpsx_le_f32_e32\
v_cmpsx_le_f32_e64\
v_cmpsx_le_f64_e32\
v_cmpsx_le_f64_e64\
v_cmpsx_lg_f32_e32\
v_cmpsx_lg_f32_e64\
v_cmpsx_lg_f64_e32\
v_cmpsx_lg_f64_e64\
v_cmpsx_lt_f32_e32\
v_cmpsx_lt_f32_e64\
v_cmpsx_lt_f64_e32\
v_cmpsx_lt_f64_e64\
v_cmpsx_neq_f32_e32\
v_cmpsx_neq_f32_e64\
v_cmpsx_neq_f64_e32\
v_cmpsx_neq_f64_e64\
v_cmpsx_nge_f32_e32\
v_cmpsx_nge_f32_e64\
v_cmpsx_nge_f64_e32\
v_cmpsx_nge_f64_e64\
v_cmpsx_ngt_f32_e32\
v_cmpsx_ngt_f32_e64\
v_cmpsx_ngt_f64_e32\
v_cmpsx_ngt_f64_e64\
v_cmpsx_nle_f32_e32\
v_cmpsx_nle_f32_e64\
v_cmpsx_nle_f64_e32\
v_cmpsx_nle_f64_e64\
v_cmpsx_nlg_f32_e32\
v_cmpsx_nlg_f32_e64\
v_cmpsx_nlg_f64_e32\
v_cmpsx_nlg_f64_e64\
v_cmpsx_nlt_f32_e32\
v_cmpsx_nlt_f32_e64\
v_cmpsx_nlt_f64_e32\
v_cmpsx_nlt_f64_e64\
v_cmpsx_o_f32_e32\
v_cmpsx_o_f32_e64\
v_cmpsx_o_f64_e32\
v_cmpsx_o_f64_e64\
v_cmpsx_tru_f32_e32\
v_cmpsx_tru_f32_e64\
v_cmpsx_tru_f64_e32\
v_cmpsx_tru_f64_e64\
v_cmpsx_u_f32_e32\
v_cmpsx_u_f32_e64\
v_cmpsx_u_f64_e32\
v_cmpsx_u_f64_e64\
v_cmpx_class_f16_e32\
v_cmpx_class_f16_e64_dpp\
v_cmpx_class_f16_sdwa\
v_cmpx_class_f32_e32\
v_cmpx_class_f32_e64_dpp\
v_cmpx_class_f32_sdwa\
v_cmpx_class_f64_e32\
v_cmpx_class_f64_e64\
v_cmpx_eq_f16_e32\
v_cmpx_eq_f16_e64_dpp\
v_cmpx_eq_f16_sdwa\
v_cmpx_eq_f32_e32\
v_cmpx_eq_f32_e64_dpp\
v_cmpx_eq_f32_sdwa\
v_cmpx_eq_f64_e32\
v_cmpx_eq_f64_e64\
v_cmpx_eq_i16_e32\
v_cmpx_eq_i16_e64_dpp\
v_cmpx_eq_i16_sdwa\
v_cmpx_eq_i32_e32\
v_cmpx_eq_i32_e64_dpp\
v_cmpx_eq_i32_sdwa\
v_cmpx_eq_i64_e32\
v_cmpx_eq_i64_e64\
v_cmpx_eq_u16_e32\
v_cmpx_eq_u16_e64_dpp\
v_cmpx_eq_u16_sdwa\
v_cmpx_eq_u32_e32\
v_cmpx_eq_u32_e64_dpp\
v_cmpx_eq_u32_sdwa\
v_cmpx_eq_u64_e32\
v_cmpx_eq_u64_e64\
v_cmpx_f_f16_e32\
v_cmpx_f_f16_e64_dpp\
v_cmpx_f_f16_sdwa\
v_cmpx_f_f32_e32\
v_cmpx_f_f32_e64_dpp\
v_cmpx_f_f32_sdwa\
v_cmpx_f_f64_e32\
v_cmpx_f_f64_e64\
v_cmpx_f_i16_e32\
v_cmpx_f_i16_e64\
v_cmpx_f_i16_sdwa\
v_cmpx_f_i32_e32\
v_cmpx_f_i32_e64_dpp\
v_cmpx_f_i32_sdwa\
v_cmpx_f_i64_e32\
v_cmpx_f_i64_e64\
v_cmpx_f_u16_e32\
v_cmpx_f_u16_e64\
v_cmpx_f_u16_sdwa\
v_cmpx_f_u32_e32\
v_cmpx_f_u32_e64_dpp\
v_cmpx_f_u32_sdwa\
v_cmpx_f_u64_e32\
v_cmpx_f_u64_e64\
v_cmpx_ge_f16_e32\
v_cmpx_ge_f16_e64_dpp\
v_cmpx_ge_f16_sdwa\
v_cmpx_ge_f32_e32\
v_cmpx_ge_f32_e64_dpp\
v_cmpx_ge_f32_sdwa\
v_cmpx_ge_f64_e32\
v_cmpx_ge_f64_e64\
v_cmpx_ge_i16_e32\
v_cmpx_ge_i16_e64_dpp\
v_cmpx_ge_i16_sdwa\
v_cmpx_ge_i32_e32\
v_cmpx_ge_i32_e64_dpp\
v_cmpx_ge_i32_sdwa\
v_cmpx_ge_i64_e32\
v_cmpx_ge_i64_e64\
v_cmpx_ge_u16_e32\
v_cmpx_ge_u16_e64_dpp\
v_cmpx_ge_u16_sdwa\
v_cmpx_ge_u32_e32\
v_cmpx_ge_u32_e64_dpp\
v_cmpx_ge_u32_sdwa\
v_cmpx_ge_u64_e32\
v_cmpx_ge_u64_e64\
v_cmpx_gt_f16_e32\
v_cmpx_gt_f16_e64_dpp\
v_cmpx_gt_f16_sdwa\
v_cmpx_gt_f32_e32\
v_cmpx_gt_f32_e64_dpp\
v_cmpx_gt_f32_sdwa\
v_cmpx_gt_f64_e32\
v_cmpx_gt_f64_e64\
v_cmpx_gt_i16_e32\
v_cmpx_gt_i16_e64_dpp\
v_cmpx_gt_i16_sdwa\
v_cmpx_gt_i32_e32\
v_cmpx_gt_i32_e64_dpp\
v_cmpx_gt_i32_sdwa\
v_cmpx_gt_i64_e32\
v_cmpx_gt_i64_e64\
v_cmpx_gt_u16_e32\
v_cmpx_gt_u16_e64_dpp\
v_cmpx_gt_u16_sdwa\
v_cmpx_gt_u32_e32\
v_cmpx_gt_u32_e64_dpp\
v_cmpx_gt_u32_sdwa\
v_cmpx_gt_u64_e32\
v_cmpx_gt_u64_e64\
v_cmpx_le_f16_e32\
v_cmpx_le_f16_e64_dpp\
v_cmpx_le_f16_sdwa\
v_cmpx_le_f32_e32\
v_cmpx_le_f32_e64_dpp\
v_cmpx_le_f32_sdwa\
v_cmpx_le_f64_e32\
v_cmpx_le_f64_e64\
v_cmpx_le_i16_e32\
v_cmpx_le_i16_e64_dpp\
v_cmpx_le_i16_sdwa\
v_cmpx_le_i32_e32\
v_cmpx_le_i32_e64_dpp\
v_cmpx_le_i32_sdwa\
v_cmpx_le_i64_e32\
v_cmpx_le_i64_e64\
v_cmpx_le_u16_e32\
v_cmpx_le_u16_e64_dpp\
v_cmpx_le_u16_sdwa\
v_cmpx_le_u32_e32\
v_cmpx_le_u32_e64_dpp\
v_cmpx_le_u32_sdwa\
v_cmpx_le_u64_e32\
v_cmpx_le_u64_e64\
v_cmpx_lg_f16_e32\
v_cmpx_lg_f16_e64_dpp\
v_cmpx_lg_f16_sdwa\
v_cmpx_lg_f32_e32\
v_cmpx_lg_f32_e64_dpp\
v_cmpx_lg_f32_sdwa\
v_cmpx_lg_f64_e32\
v_cmpx_lg_f64_e64\
v_cmpx_lt_f16_e32\
v_cmpx_lt_f16_e64_dpp\
v_cmpx_lt_f16_sdwa\
v_cmpx_lt_f32_e32\
v_cmpx_lt_f32_e64_dpp\
v_cmpx_lt_f32_sdwa\
v_cmpx_lt_f64_e32\
v_cmpx_lt_f64_e64\
v_cmpx_lt_i16_e32\
v_cmpx_lt_i16_e64_dpp\
v_cmpx_lt_i16_sdwa\
v_cmpx_lt_i32_e32\
v_cmpx_lt_i32_e64_dpp\
v_cmpx_lt_i32_sdwa\
v_cmpx_lt_i64_e32\
v_cmpx_lt_i64_e64\
v_cmpx_lt_u16_e32\
v_cmpx_lt_u16_e64_dpp\
v_cmpx_lt_u16_sdwa\
v_cmpx_lt_u32_e32\
v_cmpx_lt_u32_e64_dpp\
v_cmpx_lt_u32_sdwa\
v_cmpx_lt_u64_e32\
v_cmpx_lt_u64_e64\
v_cmpx_ne_i16_e32\
v_cmpx_ne_i16_e64_dpp\
v_cmpx_ne_i16_sdwa\
v_cmpx_ne_i32_e32\
v_cmpx_ne_i32_e64_dpp\
v_cmpx_ne_i32_sdwa\
v_cmpx_ne_i64_e32\
v_cmpx_ne_i64_e64\
v_cmpx_ne_u16_e32\
v_cmpx_ne_u16_e64_dpp\
v_cmpx_ne_u16_sdwa\
v_cmpx_ne_u32_e32\
v_cmpx_ne_u32_e64_dpp\
v_cmpx_ne_u32_sdwa\
v_cmpx_ne_u64_e32\
v_cmpx_ne_u64_e64\
v_cmpx_neq_f16_e32\
v_cmpx_neq_f16_e64_dpp\
v_cmpx_neq_f16_sdwa\
v_cmpx_neq_f32_e32\
v_cmpx_neq_f32_e64_dpp\
v_cmpx_neq_f32_sdwa\
v_cmpx_neq_f64_e32\
v_cmpx_neq_f64_e64\
v_cmpx_nge_f16_e32\
v_cmpx_nge_f16_e64_dpp\
v_cmpx_nge_f16_sdwa\
v_cmpx_nge_f32_e32\
v_cmpx_nge_f32_e64_dpp\
v_cmpx_nge_f32_sdwa\
v_cmpx_nge_f64_e32\
v_cmpx_nge_f64_e64\
v_cmpx_ngt_f16_e32\
v_cmpx_ngt_f16_e64_dpp\
v_cmpx_ngt_f16_sdwa\
v_cmpx_ngt_f32_e32\
v_cmpx_ngt_f32_e64_dpp\
v_cmpx_ngt_f32_sdwa\
v_cmpx_ngt_f64_e32\
v_cmpx_ngt_f64_e64\
v_cmpx_nle_f16_e32\
v_cmpx_nle_f16_e64_dpp\
v_cmpx_nle_f16_sdwa\
v_cmpx_nle_f32_e32\
v_cmpx_nle_f32_e64_dpp\
v_cmpx_nle_f32_sdwa\
v_cmpx_nle_f64_e32\
v_cmpx_nle_f64_e64\
v_cmpx_nlg_f16_e32\
v_cmpx_nlg_f16_e64_dpp\
v_cmpx_nlg_f16_sdwa\
v_cmpx_nlg_f32_e32\
v_cmpx_nlg_f32_e64_dpp\
v_cmpx_nlg_f32_sdwa\
v_cmpx_nlg_f64_e32\
v_cmpx_nlg_f64_e64\
v_cmpx_nlt_f16_e32\
v_cmpx_nlt_f16_e64_dpp\
v_cmpx_nlt_f16_sdwa\
v_cmpx_nlt_f32_e32\
v_cmpx_nlt_f32_e64_dpp\
v_cmpx_nlt_f32_sdwa\
v_cmpx_nlt_f64_e32\
v_cmpx_nlt_f64_e64\
v_cmpx_o_f16_e32\
v_cmpx_o_f16_e64_dpp\
v_cmpx_o_f16_sdwa\
v_cmpx_o_f32_e32\
v_cmpx_o_f32_e64_dpp\
v_cmpx_o_f32_sdwa\
v_cmpx_o_f64_e32\
v_cmpx_o_f64_e64\
v_cmpx_t_f16_e32\
v_cmpx_t_f16_e64_dpp\
v_cmpx_t_f32_e32\
v_cmpx_t_f32_e64_dpp\
v_cmpx_t_f64_e32\
v_cmpx_t_f64_e64\
v_cmpx_t_i16_e32\
v_cmpx_t_i16_e64\
v_cmpx_t_i16_sdwa\
v_cmpx_t_i32_e32\
v_cmpx_t_i32_e64_dpp\
v_cmpx_t_i32_sdwa\
v_cmpx_t_i64_e32\
v_cmpx_t_i64_e64\
v_cmpx_t_u16_e32\
v_cmpx_t_u16_e64\
v_cmpx_t_u16_sdwa\
v_cmpx_t_u32_e32\
v_cmpx_t_u32_e64_dpp\
v_cmpx_t_u32_sdwa\
v_cmpx_t_u64_e32\
v_cmpx_t_u64_e64\
v_cmpx_tru_f16_e32\
v_cmpx_tru_f16_e64\
v_cmpx_tru_f16_sdwa\
v_cmpx_tru_f32_e32\
v_cmpx_tru_f32_e64\
v_cmpx_tru_f32_sdwa\
v_cmpx_tru_f64_e32\
v_cmpx_tru_f64_e64\
v_cmpx_u_f16_e32\
v_cmpx_u_f16_e64_dpp\
v_cmpx_u_f16_sdwa\
v_cmpx_u_f32_e32\
v_cmpx_u_f32_e64_dpp\
v_cmpx_u_f32_sdwa\
v_cmpx_u_f64_e32\
v_cmpx_u_f64_e64\
v_cndmask_b16_e64_dpp\
v_cndmask_b32_dpp\
v_cndmask_b32_e32\
v_cndmask_b32_e64_dpp\
v_cndmask_b32_sdwa\
v_cos_bf16_dpp\
v_cos_bf16_e32\
v_cos_bf16_e64_dpp\
v_cos_f16_dpp\
v_cos_f16_e32\
v_cos_f16_e64_dpp\
v_cos_f16_sdwa\
v_cos_f32_dpp\
v_cos_f32_e32\
v_cos_f32_e64_dpp\
v_cos_f32_sdwa\
v_ctz_i32_b32_dpp\
v_ctz_i32_b32_e32\
v_ctz_i32_b32_e64_dpp\
v_cubeid_f32_e64_dpp\
v_cubema_f32_e64_dpp\
v_cubesc_f32_e64_dpp\
v_cubetc_f32_e64_dpp\
v_cvt_f16_bf8_dpp\
v_cvt_f16_bf8_e32\
v_cvt_f16_bf8_e64_dpp\
v_cvt_f16_f32_dpp\
v_cvt_f16_f32_e32\
v_cvt_f16_f32_e64_dpp\
v_cvt_f16_f32_sdwa\
v_cvt_f16_fp8_dpp\
v_cvt_f16_fp8_e32\
v_cvt_f16_fp8_e64_dpp\
v_cvt_f16_i16_dpp\
v_cvt_f16_i16_e32\
v_cvt_f16_i16_e64_dpp\
v_cvt_f16_i16_sdwa\
v_cvt_f16_u16_dpp\
v_cvt_f16_u16_e32\
v_cvt_f16_u16_e64_dpp\
v_cvt_f16_u16_sdwa\
v_cvt_f32_bf16_dpp\
v_cvt_f32_bf16_e32\
v_cvt_f32_bf16_e64_dpp\
v_cvt_f32_bf16_sdwa\
v_cvt_f32_bf8_dpp\
v_cvt_f32_bf8_e32\
v_cvt_f32_bf8_e64_dpp\
v_cvt_f32_bf8_sdwa\
v_cvt_f32_f16_dpp\
v_cvt_f32_f16_e32\
v_cvt_f32_f16_e64_dpp\
v_cvt_f32_f16_sdwa\
v_cvt_f32_f64_dpp\
v_cvt_f32_f64_e32\
v_cvt_f32_f64_e64_dpp\
v_cvt_f32_fp8_dpp\
v_cvt_f32_fp8_e32\
v_cvt_f32_fp8_e64_dpp\
v_cvt_f32_fp8_sdwa\
v_cvt_f32_i32_dpp\
v_cvt_f32_i32_e32\
v_cvt_f32_i32_e64_dpp\
v_cvt_f32_i32_sdwa\
v_cvt_f32_u32_dpp\
v_cvt_f32_u32_e32\
v_cvt_f32_u32_e64_dpp\
v_cvt_f32_u32_sdwa\
v_cvt_f32_ubyte0_dpp\
v_cvt_f32_ubyte0_e32\
v_cvt_f32_ubyte0_e64_dpp\
v_cvt_f32_ubyte0_sdwa\
v_cvt_f32_ubyte1_dpp\
v_cvt_f32_ubyte1_e32\
v_cvt_f32_ubyte1_e64_dpp\
v_cvt_f32_ubyte1_sdwa\
v_cvt_f32_ubyte2_dpp\
v_cvt_f32_ubyte2_e32\
v_cvt_f32_ubyte2_e64_dpp\
v_cvt_f32_ubyte2_sdwa\
v_cvt_f32_ubyte3_dpp\
v_cvt_f32_ubyte3_e32\
v_cvt_f32_ubyte3_e64_dpp\
v_cvt_f32_ubyte3_sdwa\
v_cvt_f64_f32_dpp\
v_cvt_f64_f32_e32\
v_cvt_f64_f32_e64_dpp\
v_cvt_f64_i32_dpp\
v_cvt_f64_i32_e32\
v_cvt_f64_i32_e64_dpp\
v_cvt_f64_u32_dpp\
v_cvt_f64_u32_e32\
v_cvt_f64_u32_e64_dpp\
v_cvt_floor_i32_f32_dpp\
v_cvt_floor_i32_f32_e32\
v_cvt_floor_i32_f32_e64_dpp\
v_cvt_flr_i32_f32_dpp\
v_cvt_flr_i32_f32_e32\
v_cvt_flr_i32_f32_e64\
v_cvt_flr_i32_f32_sdwa\
v_cvt_i16_f16_dpp\
v_cvt_i16_f16_e32\
v_cvt_i16_f16_e64_dpp\
v_cvt_i16_f16_sdwa\
v_cvt_i32_f32_dpp\
v_cvt_i32_f32_e32\
v_cvt_i32_f32_e64_dpp\
v_cvt_i32_f32_sdwa\
v_cvt_i32_f64_dpp\
v_cvt_i32_f64_e32\
v_cvt_i32_f64_e64_dpp\
v_cvt_i32_i16_dpp\
v_cvt_i32_i16_e32\
v_cvt_i32_i16_e64_dpp\
v_cvt_nearest_i32_f32_dpp\
v_cvt_nearest_i32_f32_e32\
v_cvt_nearest_i32_f32_e64_dpp\
v_cvt_norm_i16_f16_dpp\
v_cvt_norm_i16_f16_e32\
v_cvt_norm_i16_f16_e64_dpp\
v_cvt_norm_i16_f16_sdwa\
v_cvt_norm_u16_f16_dpp\
v_cvt_norm_u16_f16_e32\
v_cvt_norm_u16_f16_e64_dpp\
v_cvt_norm_u16_f16_sdwa\
v_cvt_off_f32_i4_dpp\
v_cvt_off_f32_i4_e32\
v_cvt_off_f32_i4_e64_dpp\
v_cvt_off_f32_i4_sdwa\
v_cvt_pk_bf16_f32_e64_dpp\
v_cvt_pk_bf8_f16_e64_dpp\
v_cvt_pk_bf8_f32_e64_dpp\
v_cvt_pk_f16_bf8_dpp\
v_cvt_pk_f16_bf8_e64_dpp\
v_cvt_pk_f16_f32_e64_dpp\
v_cvt_pk_f16_fp8_dpp\
v_cvt_pk_f16_fp8_e64_dpp\
v_cvt_pk_f32_bf8_dpp\
v_cvt_pk_f32_bf8_e32\
v_cvt_pk_f32_bf8_e64\
v_cvt_pk_f32_bf8_sdwa\
v_cvt_pk_f32_fp8_dpp\
v_cvt_pk_f32_fp8_e32\
v_cvt_pk_f32_fp8_e64\
v_cvt_pk_f32_fp8_sdwa\
v_cvt_pk_fp8_f16_e64_dpp\
v_cvt_pk_fp8_f32_e64_dpp\
v_cvt_pk_i16_f32_e64_dpp\
v_cvt_pk_i16_i32_e32\
v_cvt_pk_i16_i32_e64_dpp\
v_cvt_pk_norm_i16_f16_e64_dpp\
v_cvt_pk_norm_i16_f32_e64_dpp\
v_cvt_pk_norm_u16_f16_e64_dpp\
v_cvt_pk_norm_u16_f32_e64_dpp\
v_cvt_pk_rtz_f16_f32_dpp\
v_cvt_pk_rtz_f16_f32_e32\
v_cvt_pk_rtz_f16_f32_e64_dpp\
v_cvt_pk_u16_f32_e64_dpp\
v_cvt_pk_u16_u32_e32\
v_cvt_pk_u16_u32_e64_dpp\
v_cvt_pk_u8_f32_e64_dpp\
v_cvt_pkaccum_u8_f32_e32\
v_cvt_pkaccum_u8_f32_e64\
v_cvt_pknorm_i16_f16\
v_cvt_pknorm_i16_f32_e32\
v_cvt_pknorm_i16_f32_e64\
v_cvt_pknorm_u16_f16\
v_cvt_pknorm_u16_f32_e32\
v_cvt_pknorm_u16_f32_e64\
v_cvt_pkrtz_f16_f32_dpp\
v_cvt_pkrtz_f16_f32_e32\
v_cvt_pkrtz_f16_f32_e64\
v_cvt_pkrtz_f16_f32_sdwa\
v_cvt_rpi_i32_f32_dpp\
v_cvt_rpi_i32_f32_e32\
v_cvt_rpi_i32_f32_e64\
v_cvt_rpi_i32_f32_sdwa\
v_cvt_scale_pk16_bf16_bf6\
v_cvt_scale_pk16_bf16_fp6\
v_cvt_scale_pk16_f16_bf6\
v_cvt_scale_pk16_f16_fp6\
v_cvt_scale_pk16_f32_bf6\
v_cvt_scale_pk16_f32_fp6\
v_cvt_scale_pk8_bf16_bf8\
v_cvt_scale_pk8_bf16_fp4\
v_cvt_scale_pk8_bf16_fp8\
v_cvt_scale_pk8_f16_bf8\
v_cvt_scale_pk8_f16_fp4\
v_cvt_scale_pk8_f16_fp8\
v_cvt_scale_pk8_f32_bf8\
v_cvt_scale_pk8_f32_fp4\
v_cvt_scale_pk8_f32_fp8\
v_cvt_scalef32_2xpk16_bf6_f32\
v_cvt_scalef32_2xpk16_fp6_f32\
v_cvt_scalef32_f16_bf8\
v_cvt_scalef32_f16_fp8\
v_cvt_scalef32_f32_bf8\
v_cvt_scalef32_f32_fp8\
v_cvt_scalef32_pk16_bf6_bf16\
v_cvt_scalef32_pk16_bf6_f16\
v_cvt_scalef32_pk16_bf6_f32\
v_cvt_scalef32_pk16_fp6_bf16\
v_cvt_scalef32_pk16_fp6_f16\
v_cvt_scalef32_pk16_fp6_f32\
v_cvt_scalef32_pk32_bf16_bf6\
v_cvt_scalef32_pk32_bf16_fp6\
v_cvt_scalef32_pk32_bf6_bf16\
v_cvt_scalef32_pk32_bf6_f16\
v_cvt_scalef32_pk32_f16_bf6\
v_cvt_scalef32_pk32_f16_fp6\
v_cvt_scalef32_pk32_f32_bf6\
v_cvt_scalef32_pk32_f32_fp6\
v_cvt_scalef32_pk32_fp6_bf16\
v_cvt_scalef32_pk32_fp6_f16\
v_cvt_scalef32_pk8_bf8_bf16\
v_cvt_scalef32_pk8_bf8_f16\
v_cvt_scalef32_pk8_bf8_f32\
v_cvt_scalef32_pk8_fp4_bf16\
v_cvt_scalef32_pk8_fp4_f16\
v_cvt_scalef32_pk8_fp4_f32\
v_cvt_scalef32_pk8_fp8_bf16\
v_cvt_scalef32_pk8_fp8_f16\
v_cvt_scalef32_pk8_fp8_f32\
v_cvt_scalef32_pk_bf16_bf8\
v_cvt_scalef32_pk_bf16_fp4\
v_cvt_scalef32_pk_bf16_fp8\
v_cvt_scalef32_pk_bf8_bf16\
v_cvt_scalef32_pk_bf8_f16\
v_cvt_scalef32_pk_bf8_f32\
v_cvt_scalef32_pk_f16_bf8\
v_cvt_scalef32_pk_f16_fp4\
v_cvt_scalef32_pk_f16_fp8\
v_cvt_scalef32_pk_f32_bf8\
v_cvt_scalef32_pk_f32_fp4\
v_cvt_scalef32_pk_f32_fp8\
v_cvt_scalef32_pk_fp4_bf16\
v_cvt_scalef32_pk_fp4_f16\
v_cvt_scalef32_pk_fp4_f32\
v_cvt_scalef32_pk_fp8_bf16\
v_cvt_scalef32_pk_fp8_f16\
v_cvt_scalef32_pk_fp8_f32\
v_cvt_scalef32_sr_bf8_bf16\
v_cvt_scalef32_sr_bf8_f16\
v_cvt_scalef32_sr_bf8_f32\
v_cvt_scalef32_sr_fp8_bf16\
v_cvt_scalef32_sr_fp8_f16\
v_cvt_scalef32_sr_fp8_f32\
v_cvt_scalef32_sr_pk16_bf6_bf16\
v_cvt_scalef32_sr_pk16_bf6_f16\
v_cvt_scalef32_sr_pk16_bf6_f32\
v_cvt_scalef32_sr_pk16_fp6_bf16\
v_cvt_scalef32_sr_pk16_fp6_f16\
v_cvt_scalef32_sr_pk16_fp6_f32\
v_cvt_scalef32_sr_pk32_bf6_bf16\
v_cvt_scalef32_sr_pk32_bf6_f16\
v_cvt_scalef32_sr_pk32_bf6_f32\
v_cvt_scalef32_sr_pk32_fp6_bf16\
v_cvt_scalef32_sr_pk32_fp6_f16\
v_cvt_scalef32_sr_pk32_fp6_f32\
v_cvt_scalef32_sr_pk8_bf8_bf16\
v_cvt_scalef32_sr_pk8_bf8_f16\
v_cvt_scalef32_sr_pk8_bf8_f32\
v_cvt_scalef32_sr_pk8_fp4_bf16\
v_cvt_scalef32_sr_pk8_fp4_f16\
v_cvt_scalef32_sr_pk8_fp4_f32\
v_cvt_scalef32_sr_pk8_fp8_bf16\
v_cvt_scalef32_sr_pk8_fp8_f16\
v_cvt_scalef32_sr_pk8_fp8_f32\
v_cvt_scalef32_sr_pk_fp4_bf16\
v_cvt_scalef32_sr_pk_fp4_f16\
v_cvt_scalef32_sr_pk_fp4_f32\
v_cvt_sr_bf16_f32\
v_cvt_sr_bf8_f16_e64_dpp\
v_cvt_sr_bf8_f32_e64_dpp\
v_cvt_sr_f16_f32\
v_cvt_sr_fp8_f16_e64_dpp\
v_cvt_sr_fp8_f32_e64_dpp\
v_cvt_sr_pk_bf16_f32_e64_dpp\
v_cvt_sr_pk_f16_f32_e64_dpp\
v_cvt_u16_f16_dpp\
v_cvt_u16_f16_e32\
v_cvt_u16_f16_e64_dpp\
v_cvt_u16_f16_sdwa\
v_cvt_u32_f32_dpp\
v_cvt_u32_f32_e32\
v_cvt_u32_f32_e64_dpp\
v_cvt_u32_f32_sdwa\
v_cvt_u32_f64_dpp\
v_cvt_u32_f64_e32\
v_cvt_u32_f64_e64_dpp\
v_cvt_u32_u16_dpp\
v_cvt_u32_u16_e32\
v_cvt_u32_u16_e64_dpp\
v_div_fixup_f16_e64_dpp\
v_div_fixup_f32\
v_div_fixup_f64_e64_dpp\
v_div_fixup_legacy_f16\
v_div_fmas_f32\
v_div_fmas_f64_e64_dpp\
v_div_scale_f32\
v_div_scale_f64_e64_dpp\
v_dot2_bf16_bf16_e64_dpp\
v_dot2_f16_f16_e64_dpp\
v_dot2_f32_bf16_e64_dpp\
v_dot2_f32_f16_e64_dpp\
v_dot2_i32_i16\
v_dot2_u32_u16\
v_dot2acc_f32_f16_dpp\
v_dot2c_f32_bf16_dpp\
v_dot2c_f32_bf16_e32\
v_dot2c_f32_bf16_e64\
v_dot2c_f32_f16_dpp\
v_dot2c_f32_f16_e32\
v_dot2c_f32_f16_e64\
v_dot2c_i32_i16_dpp\
v_dot2c_i32_i16_e32\
v_dot2c_i32_i16_e64\
v_dot4_f32_bf8_bf8_e64_dpp\
v_dot4_f32_bf8_fp8_e64_dpp\
v_dot4_f32_fp8_bf8_e64_dpp\
v_dot4_f32_fp8_fp8_e64_dpp\
v_dot4_i32_i8\
v_dot4_i32_iu8\
v_dot4_u32_u8\
v_dot4c_i32_i8_dpp\
v_dot4c_i32_i8_e32\
v_dot4c_i32_i8_e64\
v_dot8_i32_i4\
v_dot8_i32_iu4\
v_dot8_u32_u4\
v_dot8c_i32_i4_dpp\
v_dot8c_i32_i4_e32\
v_dot8c_i32_i4_e64\
v_dual_add_f32\
v_dual_add_f64\
v_dual_add_nc_u32\
v_dual_and_b32\
v_dual_ashrrev_i32\
v_dual_bitop2_b32\
v_dual_cndmask_b32\
v_dual_dot2acc_f32_bf16\
v_dual_dot2acc_f32_f16\
v_dual_fma_f32\
v_dual_fma_f64\
v_dual_fmaak_f32\
v_dual_fmac_f32\
v_dual_fmamk_f32\
v_dual_lshlrev_b32\
v_dual_lshrrev_b32\
v_dual_max_f32\
v_dual_max_i32\
v_dual_max_num_f32\
v_dual_max_num_f64\
v_dual_min_f32\
v_dual_min_i32\
v_dual_min_num_f32\
v_dual_min_num_f64\
v_dual_mov_b32\
v_dual_mul_dx9_zero_f32\
v_dual_mul_f32\
v_dual_mul_f64\
v_dual_sub_f32\
v_dual_sub_nc_u32\
v_dual_subrev_f32\
v_exp_bf16_dpp\
v_exp_bf16_e32\
v_exp_bf16_e64_dpp\
v_exp_f16_dpp\
v_exp_f16_e32\
v_exp_f16_e64_dpp\
v_exp_f16_sdwa\
v_exp_f32_dpp\
v_exp_f32_e32\
v_exp_f32_e64_dpp\
v_exp_f32_sdwa\
v_exp_legacy_f32_dpp\
v_exp_legacy_f32_e32\
v_exp_legacy_f32_e64\
v_exp_legacy_f32_sdwa\
v_ffbh_i32_dpp\
v_ffbh_i32_e32\
v_ffbh_i32_e64\
v_ffbh_i32_sdwa\
v_ffbh_u32_dpp\
v_ffbh_u32_e32\
v_ffbh_u32_e64\
v_ffbh_u32_sdwa\
v_ffbl_b32_dpp\
v_ffbl_b32_e32\
v_ffbl_b32_e64\
v_ffbl_b32_sdwa\
v_floor_f16_dpp\
v_floor_f16_e32\
v_floor_f16_e64_dpp\
v_floor_f16_sdwa\
v_floor_f32_dpp\
v_floor_f32_e32\
v_floor_f32_e64_dpp\
v_floor_f32_sdwa\
v_floor_f64_dpp\
v_floor_f64_e32\
v_floor_f64_e64_dpp\
v_fma_dx9_zero_f32\
v_fma_f16_e64_dpp\
v_fma_f32_e64_dpp\
v_fma_f64_e64_dpp\
v_fma_legacy_f16\
v_fma_legacy_f32\
v_fma_mix_f32_bf16_e64_dpp\
v_fma_mix_f32_e64_dpp\
v_fma_mixhi_bf16_e64_dpp\
v_fma_mixhi_f16_e64_dpp\
v_fma_mixlo_bf16_e64_dpp\
v_fma_mixlo_f16_e64_dpp\
v_fmaak_f16\
v_fmaak_f32\
v_fmaak_f64\
v_fmac_dx9_zero_f32_e32\
v_fmac_dx9_zero_f32_e64\
v_fmac_f16_dpp\
v_fmac_f16_e32\
v_fmac_f16_e64_dpp\
v_fmac_f32_dpp\
v_fmac_f32_e32\
v_fmac_f32_e64_dpp\
v_fmac_f32_sdwa\
v_fmac_f64_dpp\
v_fmac_f64_e32\
v_fmac_f64_e64_dpp\
v_fmac_legacy_f32_e32\
v_fmac_legacy_f32_e64\
v_fmamk_f16\
v_fmamk_f32\
v_fmamk_f64\
v_fract_f16_dpp\
v_fract_f16_e32\
v_fract_f16_e64_dpp\
v_fract_f16_sdwa\
v_fract_f32_dpp\
v_fract_f32_e32\
v_fract_f32_e64_dpp\
v_fract_f32_sdwa\
v_fract_f64_dpp\
v_fract_f64_e32\
v_fract_f64_e64_dpp\
v_frexp_exp_i16_f16_dpp\
v_frexp_exp_i16_f16_e32\
v_frexp_exp_i16_f16_e64_dpp\
v_frexp_exp_i16_f16_sdwa\
v_frexp_exp_i32_f32_dpp\
v_frexp_exp_i32_f32_e32\
v_frexp_exp_i32_f32_e64_dpp\
v_frexp_exp_i32_f32_sdwa\
v_frexp_exp_i32_f64_dpp\
v_frexp_exp_i32_f64_e32\
v_frexp_exp_i32_f64_e64_dpp\
v_frexp_mant_f16_dpp\
v_frexp_mant_f16_e32\
v_frexp_mant_f16_e64_dpp\
v_frexp_mant_f16_sdwa\
v_frexp_mant_f32_dpp\
v_frexp_mant_f32_e32\
v_frexp_mant_f32_e64_dpp\
v_frexp_mant_f32_sdwa\
v_frexp_mant_f64_dpp\
v_frexp_mant_f64_e32\
v_frexp_mant_f64_e64_dpp\
v_illegal\
v_interp_mov_f32_e32\
v_interp_mov_f32_e64\
v_interp_p10_f16_f32\
v_interp_p10_f32\
v_interp_p10_rtz_f16_f32\
v_interp_p1_f32_e32\
v_interp_p1_f32_e64\
v_interp_p1ll_f16\
v_interp_p1lv_f16\
v_interp_p2_f16_f32\
v_interp_p2_f32_e32\
v_interp_p2_f32_e64\
v_interp_p2_legacy_f16\
v_interp_p2_rtz_f16_f32\
v_ldexp_f16_dpp\
v_ldexp_f16_e32\
v_ldexp_f16_e64_dpp\
v_ldexp_f16_sdwa\
v_ldexp_f32_e32\
v_ldexp_f32_e64_dpp\
v_ldexp_f64_e64_dpp\
v_lerp_u8_e64_dpp\
v_log_bf16_dpp\
v_log_bf16_e32\
v_log_bf16_e64_dpp\
v_log_clamp_f32_e32\
v_log_clamp_f32_e64\
v_log_f16_dpp\
v_log_f16_e32\
v_log_f16_e64_dpp\
v_log_f16_sdwa\
v_log_f32_dpp\
v_log_f32_e32\
v_log_f32_e64_dpp\
v_log_f32_sdwa\
v_log_legacy_f32_dpp\
v_log_legacy_f32_e32\
v_log_legacy_f32_e64\
v_log_legacy_f32_sdwa\
v_lshl_add_u32_e64_dpp\
v_lshl_add_u64_e64_dpp\
v_lshl_b32_e32\
v_lshl_b32_e64\
v_lshl_b64\
v_lshl_or_b32_e64_dpp\
v_lshlrev_b16_dpp\
v_lshlrev_b16_e32\
v_lshlrev_b16_e64_dpp\
v_lshlrev_b16_sdwa\
v_lshlrev_b32_dpp\
v_lshlrev_b32_e32\
v_lshlrev_b32_e64_dpp\
v_lshlrev_b32_sdwa\
v_lshlrev_b64_dpp\
v_lshlrev_b64_e32\
v_lshlrev_b64_e64_dpp\
v_lshr_b32_e32\
v_lshr_b32_e64\
v_lshr_b64\
v_lshrrev_b16_dpp\
v_lshrrev_b16_e32\
v_lshrrev_b16_e64_dpp\
v_lshrrev_b16_sdwa\
v_lshrrev_b32_dpp\
v_lshrrev_b32_e32\
v_lshrrev_b32_e64_dpp\
v_lshrrev_b32_sdwa\
v_lshrrev_b64_e64_dpp\
v_mac_f16_dpp\
v_mac_f16_e32\
v_mac_f16_e64\
v_mac_f16_sdwa\
v_mac_f32_dpp\
v_mac_f32_e32\
v_mac_f32_e64\
v_mac_f32_sdwa\
v_mac_legacy_f32_e32\
v_mac_legacy_f32_e64\
v_mad_co_i64_i32_e64_dpp\
v_mad_co_u64_u32_e64_dpp\
v_mad_f16\
v_mad_f32\
v_mad_i16_e64_dpp\
v_mad_i32_i16_e64_dpp\
v_mad_i32_i24_e64_dpp\
v_mad_i64_i32\
v_mad_legacy_f16\
v_mad_legacy_f32\
v_mad_legacy_i16\
v_mad_legacy_u16\
v_mad_mix_f32\
v_mad_mixhi_f16\
v_mad_mixlo_f16\
v_mad_nc_i64_i32_e64_dpp\
v_mad_nc_u64_u32_e64_dpp\
v_mad_u16_e64_dpp\
v_mad_u32_e64_dpp\
v_mad_u32_u16_e64_dpp\
v_mad_u32_u24_e64_dpp\
v_mad_u64_u32\
v_madak_f16\
v_madak_f32\
v_madmk_f16\
v_madmk_f32\
v_max3_f16_e64_dpp\
v_max3_f32_e64_dpp\
v_max3_i16_e64_dpp\
v_max3_i32_e64_dpp\
v_max3_num_f16_e64_dpp\
v_max3_num_f32_e64_dpp\
v_max3_u16_e64_dpp\
v_max3_u32_e64_dpp\
v_max_f16_dpp\
v_max_f16_e32\
v_max_f16_e64_dpp\
v_max_f16_sdwa\
v_max_f32_dpp\
v_max_f32_e32\
v_max_f32_e64_dpp\
v_max_f32_sdwa\
v_max_f64\
v_max_i16_dpp\
v_max_i16_e32\
v_max_i16_e64_dpp\
v_max_i16_sdwa\
v_max_i32_dpp\
v_max_i32_e32\
v_max_i32_e64_dpp\
v_max_i32_sdwa\
v_max_i64_e64_dpp\
v_max_legacy_f32_e32\
v_max_legacy_f32_e64\
v_max_num_f16_dpp\
v_max_num_f16_e32\
v_max_num_f16_e64_dpp\
v_max_num_f32_dpp\
v_max_num_f32_e32\
v_max_num_f32_e64_dpp\
v_max_num_f64_dpp\
v_max_num_f64_e32\
v_max_num_f64_e64_dpp\
v_max_u16_dpp\
v_max_u16_e32\
v_max_u16_e64_dpp\
v_max_u16_sdwa\
v_max_u32_dpp\
v_max_u32_e32\
v_max_u32_e64_dpp\
v_max_u32_sdwa\
v_max_u64_e64_dpp\
v_maximum3_f16_e64_dpp\
v_maximum3_f32_e64_dpp\
v_maximum_f16_e64_dpp\
v_maximum_f32_e64_dpp\
v_maximum_f64_e64_dpp\
v_maximumminimum_f16_e64_dpp\
v_maximumminimum_f32_e64_dpp\
v_maxmin_f16_e64_dpp\
v_maxmin_f32_e64_dpp\
v_maxmin_i32_e64_dpp\
v_maxmin_num_f16_e64_dpp\
v_maxmin_num_f32_e64_dpp\
v_maxmin_u32_e64_dpp\
v_mbcnt_hi_u32_b32_e32\
v_mbcnt_hi_u32_b32_e64_dpp\
v_mbcnt_lo_u32_b32_e32\
v_mbcnt_lo_u32_b32_e64_dpp\
v_med3_f16_e64_dpp\
v_med3_f32_e64_dpp\
v_med3_i16_e64_dpp\
v_med3_i32_e64_dpp\
v_med3_num_f16_e64_dpp\
v_med3_num_f32_e64_dpp\
v_med3_u16_e64_dpp\
v_med3_u32_e64_dpp\
v_mfma_f32_16x16x128_f8f6f4\
v_mfma_f32_16x16x16_bf16\
v_mfma_f32_16x16x16_f16\
v_mfma_f32_16x16x16bf16_1k\
v_mfma_f32_16x16x16f16\
v_mfma_f32_16x16x1_4b_f32\
v_mfma_f32_16x16x1f32\
v_mfma_f32_16x16x2bf16\
v_mfma_f32_16x16x32_bf16\
v_mfma_f32_16x16x32_bf8_bf8\
v_mfma_f32_16x16x32_bf8_fp8\
v_mfma_f32_16x16x32_f16\
v_mfma_f32_16x16x32_fp8_bf8\
v_mfma_f32_16x16x32_fp8_fp8\
v_mfma_f32_16x16x4_4b_bf16\
v_mfma_f32_16x16x4_4b_f16\
v_mfma_f32_16x16x4_f32\
v_mfma_f32_16x16x4bf16_1k\
v_mfma_f32_16x16x4f16\
v_mfma_f32_16x16x4f32\
v_mfma_f32_16x16x8_xf32\
v_mfma_f32_16x16x8bf16\
v_mfma_f32_32x32x16_bf16\
v_mfma_f32_32x32x16_bf8_bf8\
v_mfma_f32_32x32x16_bf8_fp8\
v_mfma_f32_32x32x16_f16\
v_mfma_f32_32x32x16_fp8_bf8\
v_mfma_f32_32x32x16_fp8_fp8\
v_mfma_f32_32x32x1_2b_f32\
v_mfma_f32_32x32x1f32\
v_mfma_f32_32x32x2_f32\
v_mfma_f32_32x32x2bf16\
v_mfma_f32_32x32x2f32\
v_mfma_f32_32x32x4_2b_bf16\
v_mfma_f32_32x32x4_2b_f16\
v_mfma_f32_32x32x4_xf32\
v_mfma_f32_32x32x4bf16_1k\
v_mfma_f32_32x32x4f16\
v_mfma_f32_32x32x64_f8f6f4\
v_mfma_f32_32x32x8_bf16\
v_mfma_f32_32x32x8_f16\
v_mfma_f32_32x32x8bf16_1k\
v_mfma_f32_32x32x8f16\
v_mfma_f32_4x4x1_16b_f32\
v_mfma_f32_4x4x1f32\
v_mfma_f32_4x4x2bf16\
v_mfma_f32_4x4x4_16b_bf16\
v_mfma_f32_4x4x4_16b_f16\
v_mfma_f32_4x4x4bf16_1k\
v_mfma_f32_4x4x4f16\
v_mfma_f64_16x16x4_f64\
v_mfma_f64_16x16x4f64\
v_mfma_f64_4x4x4_4b_f64\
v_mfma_f64_4x4x4f64\
v_mfma_i32_16x16x16i8\
v_mfma_i32_16x16x32_i8\
v_mfma_i32_16x16x4_4b_i8\
v_mfma_i32_16x16x4i8\
v_mfma_i32_16x16x64_i8\
v_mfma_i32_32x32x16_i8\
v_mfma_i32_32x32x32_i8\
v_mfma_i32_32x32x4_2b_i8\
v_mfma_i32_32x32x4i8\
v_mfma_i32_32x32x8i8\
v_mfma_i32_4x4x4_16b_i8\
v_mfma_i32_4x4x4i8\
v_mfma_ld_scale_b32\
v_mfma_scale_f32_16x16x128_f8f6f4\
v_mfma_scale_f32_32x32x64_f8f6f4\
v_min3_f16_e64_dpp\
v_min3_f32_e64_dpp\
v_min3_i16_e64_dpp\
v_min3_i32_e64_dpp\
v_min3_num_f16_e64_dpp\
v_min3_num_f32_e64_dpp\
v_min3_u16_e64_dpp\
v_min3_u32_e64_dpp\
v_min_f16_dpp\
v_min_f16_e32\
v_min_f16_e64_dpp\
v_min_f16_sdwa\
v_min_f32_dpp\
v_min_f32_e32\
v_min_f32_e64_dpp\
v_min_f32_sdwa\
v_min_f64\
v_min_i16_dpp\
v_min_i16_e32\
v_min_i16_e64_dpp\
v_min_i16_sdwa\
v_min_i32_dpp\
v_min_i32_e32\
v_min_i32_e64_dpp\
v_min_i32_sdwa\
v_min_i64_e64_dpp\
v_min_legacy_f32_e32\
v_min_legacy_f32_e64\
v_min_num_f16_dpp\
v_min_num_f16_e32\
v_min_num_f16_e64_dpp\
v_min_num_f32_dpp\
v_min_num_f32_e32\
v_min_num_f32_e64_dpp\
v_min_num_f64_dpp\
v_min_num_f64_e32\
v_min_num_f64_e64_dpp\
v_min_u16_dpp\
v_min_u16_e32\
v_min_u16_e64_dpp\
v_min_u16_sdwa\
v_min_u32_dpp\
v_min_u32_e32\
v_min_u32_e64_dpp\
v_min_u32_sdwa\
v_min_u64_e64_dpp\
v_minimum3_f16_e64_dpp\
v_minimum3_f32_e64_dpp\
v_minimum_f16_e64_dpp\
v_minimum_f32_e64_dpp\
v_minimum_f64_e64_dpp\
v_minimummaximum_f16_e64_dpp\
v_minimummaximum_f32_e64_dpp\
v_minmax_f16_e64_dpp\
v_minmax_f32_e64_dpp\
v_minmax_i32_e64_dpp\
v_minmax_num_f16_e64_dpp\
v_minmax_num_f32_e64_dpp\
v_minmax_u32_e64_dpp\
v_mov_b16_dpp\
v_mov_b16_e32\
v_mov_b16_e64_dpp\
v_mov_b32_dpp\
v_mov_b32_e32\
v_mov_b32_e64_dpp\
v_mov_b32_sdwa\
v_mov_b64_dpp\
v_mov_b64_e32\
v_mov_b64_e64_dpp\
v_movreld_b32_dpp\
v_movreld_b32_e32\
v_movreld_b32_e64_dpp\
v_movreld_b32_sdwa\
v_movrels_b32_dpp\
v_movrels_b32_e32\
v_movrels_b32_e64_dpp\
v_movrels_b32_sdwa\
v_movrelsd_2_b32_dpp\
v_movrelsd_2_b32_e32\
v_movrelsd_2_b32_e64_dpp\
v_movrelsd_2_b32_sdwa\
v_movrelsd_b32_dpp\
v_movrelsd_b32_e32\
v_movrelsd_b32_e64_dpp\
v_movrelsd_b32_sdwa\
v_mqsad_pk_u16_u8\
v_mqsad_u32_u8\
v_msad_u8_e64_dpp\
v_mul_dx9_zero_f32_dpp\
v_mul_dx9_zero_f32_e32\
v_mul_dx9_zero_f32_e64_dpp\
v_mul_f16_dpp\
v_mul_f16_e32\
v_mul_f16_e64_dpp\
v_mul_f16_sdwa\
v_mul_f32_dpp\
v_mul_f32_e32\
v_mul_f32_e64_dpp\
v_mul_f32_sdwa\
v_mul_f64_dpp\
v_mul_f64_e32\
v_mul_f64_e64_dpp\
v_mul_hi_i32_e64_dpp\
v_mul_hi_i32_i24_dpp\
v_mul_hi_i32_i24_e32\
v_mul_hi_i32_i24_e64_dpp\
v_mul_hi_i32_i24_sdwa\
v_mul_hi_u32_e64_dpp\
v_mul_hi_u32_u24_dpp\
v_mul_hi_u32_u24_e32\
v_mul_hi_u32_u24_e64_dpp\
v_mul_hi_u32_u24_sdwa\
v_mul_i32_i24_dpp\
v_mul_i32_i24_e32\
v_mul_i32_i24_e64_dpp\
v_mul_i32_i24_sdwa\
v_mul_legacy_f32_dpp\
v_mul_legacy_f32_e32\
v_mul_legacy_f32_e64\
v_mul_legacy_f32_sdwa\
v_mul_lo_i32\
v_mul_lo_u16_dpp\
v_mul_lo_u16_e32\
v_mul_lo_u16_e64_dpp\
v_mul_lo_u16_sdwa\
v_mul_lo_u32_e64_dpp\
v_mul_u32_u24_dpp\
v_mul_u32_u24_e32\
v_mul_u32_u24_e64_dpp\
v_mul_u32_u24_sdwa\
v_mul_u64_e32\
v_mul_u64_e64\
v_mullit_f32_e64_dpp\
v_nop\
v_not_b16_dpp\
v_not_b16_e32\
v_not_b16_e64_dpp\
v_not_b32_dpp\
v_not_b32_e32\
v_not_b32_e64_dpp\
v_not_b32_sdwa\
v_or3_b32_e64_dpp\
v_or_b16_e64_dpp\
v_or_b32_dpp\
v_or_b32_e32\
v_or_b32_e64_dpp\
v_or_b32_sdwa\
v_pack_b32_f16_e64_dpp\
v_perm_b32_e64_dpp\
v_perm_pk16_b4_u4\
v_perm_pk16_b6_u4\
v_perm_pk16_b8_u4\
v_permlane16_b32\
v_permlane16_swap_b32_e32\
v_permlane16_swap_b32_e64\
v_permlane16_var_b32\
v_permlane32_swap_b32_e32\
v_permlane32_swap_b32_e64\
v_permlane64_b32\
v_permlane_bcast_b32\
v_permlane_down_b32\
v_permlane_idx_gen_b32\
v_permlane_up_b32\
v_permlane_xor_b32\
v_permlanex16_b32\
v_permlanex16_var_b32\
v_pipeflush\
v_pk_add_bf16\
v_pk_add_f16\
v_pk_add_f32\
v_pk_add_i16\
v_pk_add_max_i16\
v_pk_add_max_u16\
v_pk_add_min_i16\
v_pk_add_min_u16\
v_pk_add_u16\
v_pk_ashrrev_i16\
v_pk_fma_bf16\
v_pk_fma_f16\
v_pk_fma_f32\
v_pk_fmac_f16_dpp\
v_pk_fmac_f16_e32\
v_pk_fmac_f16_e64\
v_pk_fmac_f16_sdwa\
v_pk_lshlrev_b16\
v_pk_lshrrev_b16\
v_pk_mad_i16\
v_pk_mad_u16\
v_pk_max3_i16\
v_pk_max3_num_f16\
v_pk_max3_u16\
v_pk_max_f16\
v_pk_max_i16\
v_pk_max_num_bf16\
v_pk_max_num_f16\
v_pk_max_u16\
v_pk_maximum3_f16\
v_pk_maximum_f16\
v_pk_min3_i16\
v_pk_min3_num_f16\
v_pk_min3_u16\
v_pk_min_f16\
v_pk_min_i16\
v_pk_min_num_bf16\
v_pk_min_num_f16\
v_pk_min_u16\
v_pk_minimum3_f16\
v_pk_minimum_f16\
v_pk_mov_b32\
v_pk_mul_bf16\
v_pk_mul_f16\
v_pk_mul_f32\
v_pk_mul_lo_u16\
v_pk_sub_i16\
v_pk_sub_u16\
v_prng_b32_dpp\
v_prng_b32_e32\
v_prng_b32_e64_dpp\
v_prng_b32_sdwa\
v_qsad_pk_u16_u8\
v_rcp_bf16_dpp\
v_rcp_bf16_e32\
v_rcp_bf16_e64_dpp\
v_rcp_clamp_f32_e32\
v_rcp_clamp_f32_e64\
v_rcp_clamp_f64_e32\
v_rcp_clamp_f64_e64\
v_rcp_f16_dpp\
v_rcp_f16_e32\
v_rcp_f16_e64_dpp\
v_rcp_f16_sdwa\
v_rcp_f32_dpp\
v_rcp_f32_e32\
v_rcp_f32_e64_dpp\
v_rcp_f32_sdwa\
v_rcp_f64_dpp\
v_rcp_f64_e32\
v_rcp_f64_e64\
v_rcp_iflag_f32_dpp\
v_rcp_iflag_f32_e32\
v_rcp_iflag_f32_e64_dpp\
v_rcp_iflag_f32_sdwa\
v_rcp_legacy_f32_e32\
v_rcp_legacy_f32_e64\
v_readfirstlane_b32\
v_readlane_b32\
v_rndne_f16_dpp\
v_rndne_f16_e32\
v_rndne_f16_e64_dpp\
v_rndne_f16_sdwa\
v_rndne_f32_dpp\
v_rndne_f32_e32\
v_rndne_f32_e64_dpp\
v_rndne_f32_sdwa\
v_rndne_f64_dpp\
v_rndne_f64_e32\
v_rndne_f64_e64_dpp\
v_rsq_bf16_dpp\
v_rsq_bf16_e32\
v_rsq_bf16_e64_dpp\
v_rsq_clamp_f32_e32\
v_rsq_clamp_f32_e64\
v_rsq_clamp_f64_e32\
v_rsq_clamp_f64_e64\
v_rsq_f16_dpp\
v_rsq_f16_e32\
v_rsq_f16_e64_dpp\
v_rsq_f16_sdwa\
v_rsq_f32_dpp\
v_rsq_f32_e32\
v_rsq_f32_e64_dpp\
v_rsq_f32_sdwa\
v_rsq_f64_dpp\
v_rsq_f64_e32\
v_rsq_f64_e64\
v_rsq_legacy_f32_e32\
v_rsq_legacy_f32_e64\
v_s_exp_f16\
v_s_exp_f32\
v_s_log_f16\
v_s_log_f32\
v_s_rcp_f16\
v_s_rcp_f32\
v_s_rsq_f16\
v_s_rsq_f32\
v_s_sqrt_f16\
v_s_sqrt_f32\
v_sad_hi_u8_e64_dpp\
v_sad_u16_e64_dpp\
v_sad_u32_e64_dpp\
v_sad_u8_e64_dpp\
v_sat_pk4_i4_i8_dpp\
v_sat_pk4_i4_i8_e32\
v_sat_pk4_i4_i8_e64_dpp\
v_sat_pk4_u4_u8_dpp\
v_sat_pk4_u4_u8_e32\
v_sat_pk4_u4_u8_e64_dpp\
v_sat_pk_u8_i16_dpp\
v_sat_pk_u8_i16_e32\
v_sat_pk_u8_i16_e64_dpp\
v_sat_pk_u8_i16_sdwa\
v_screen_partition_4se_b32_dpp\
v_screen_partition_4se_b32_e32\
v_screen_partition_4se_b32_e64\
v_screen_partition_4se_b32_sdwa\
v_sin_bf16_dpp\
v_sin_bf16_e32\
v_sin_bf16_e64_dpp\
v_sin_f16_dpp\
v_sin_f16_e32\
v_sin_f16_e64_dpp\
v_sin_f16_sdwa\
v_sin_f32_dpp\
v_sin_f32_e32\
v_sin_f32_e64_dpp\
v_sin_f32_sdwa\
v_smfmac_f32_16x16x128_bf8_bf8\
v_smfmac_f32_16x16x128_bf8_fp8\
v_smfmac_f32_16x16x128_fp8_bf8\
v_smfmac_f32_16x16x128_fp8_fp8\
v_smfmac_f32_16x16x32_bf16\
v_smfmac_f32_16x16x32_f16\
v_smfmac_f32_16x16x64_bf16\
v_smfmac_f32_16x16x64_bf8_bf8\
v_smfmac_f32_16x16x64_bf8_fp8\
v_smfmac_f32_16x16x64_f16\
v_smfmac_f32_16x16x64_fp8_bf8\
v_smfmac_f32_16x16x64_fp8_fp8\
v_smfmac_f32_32x32x16_bf16\
v_smfmac_f32_32x32x16_f16\
v_smfmac_f32_32x32x32_bf16\
v_smfmac_f32_32x32x32_bf8_bf8\
v_smfmac_f32_32x32x32_bf8_fp8\
v_smfmac_f32_32x32x32_f16\
v_smfmac_f32_32x32x32_fp8_bf8\
v_smfmac_f32_32x32x32_fp8_fp8\
v_smfmac_f32_32x32x64_bf8_bf8\
v_smfmac_f32_32x32x64_bf8_fp8\
v_smfmac_f32_32x32x64_fp8_bf8\
v_smfmac_f32_32x32x64_fp8_fp8\
v_smfmac_i32_16x16x128_i8\
v_smfmac_i32_16x16x64_i8\
v_smfmac_i32_32x32x32_i8\
v_smfmac_i32_32x32x64_i8\
v_sqrt_bf16_dpp\
v_sqrt_bf16_e32\
v_sqrt_bf16_e64_dpp\
v_sqrt_f16_dpp\
v_sqrt_f16_e32\
v_sqrt_f16_e64_dpp\
v_sqrt_f16_sdwa\
v_sqrt_f32_dpp\
v_sqrt_f32_e32\
v_sqrt_f32_e64_dpp\
v_sqrt_f32_sdwa\
v_sqrt_f64_dpp\
v_sqrt_f64_e32\
v_sqrt_f64_e64\
v_sub_co_ci_u32_dpp\
v_sub_co_ci_u32_e32\
v_sub_co_ci_u32_e64_dpp\
v_sub_co_ci_u32_sdwa\
v_sub_co_u32_dpp\
v_sub_co_u32_e32\
v_sub_co_u32_e64_dpp\
v_sub_co_u32_sdwa\
v_sub_f16_dpp\
v_sub_f16_e32\
v_sub_f16_e64_dpp\
v_sub_f16_sdwa\
v_sub_f32_dpp\
v_sub_f32_e32\
v_sub_f32_e64_dpp\
v_sub_f32_sdwa\
v_sub_i16\
v_sub_i32_e32\
v_sub_i32_e64\
v_sub_nc_i16_e64_dpp\
v_sub_nc_i32_e64_dpp\
v_sub_nc_u16_e64_dpp\
v_sub_nc_u32_dpp\
v_sub_nc_u32_e32\
v_sub_nc_u32_e64_dpp\
v_sub_nc_u32_sdwa\
v_sub_nc_u64_dpp\
v_sub_nc_u64_e32\
v_sub_nc_u64_e64_dpp\
v_sub_u16_dpp\
v_sub_u16_e32\
v_sub_u16_e64\
v_sub_u16_sdwa\
v_sub_u32_dpp\
v_sub_u32_e32\
v_sub_u32_e64\
v_sub_u32_sdwa\
v_subb_co_u32_dpp\
v_subb_co_u32_e32\
v_subb_co_u32_e64\
v_subb_co_u32_sdwa\
v_subb_u32_dpp\
v_subb_u32_e32\
v_subb_u32_e64\
v_subb_u32_sdwa\
v_subbrev_co_u32_dpp\
v_subbrev_co_u32_e32\
v_subbrev_co_u32_e64\
v_subbrev_co_u32_sdwa\
v_subbrev_u32_dpp\
v_subbrev_u32_e32\
v_subbrev_u32_e64\
v_subbrev_u32_sdwa\
v_subrev_co_ci_u32_dpp\
v_subrev_co_ci_u32_e32\
v_subrev_co_ci_u32_e64_dpp\
v_subrev_co_ci_u32_sdwa\
v_subrev_co_u32_dpp\
v_subrev_co_u32_e32\
v_subrev_co_u32_e64_dpp\
v_subrev_co_u32_sdwa\
v_subrev_f16_dpp\
v_subrev_f16_e32\
v_subrev_f16_e64_dpp\
v_subrev_f16_sdwa\
v_subrev_f32_dpp\
v_subrev_f32_e32\
v_subrev_f32_e64_dpp\
v_subrev_f32_sdwa\
v_subrev_i32_e32\
v_subrev_i32_e64\
v_subrev_nc_u32_dpp\
v_subrev_nc_u32_e32\
v_subrev_nc_u32_e64_dpp\
v_subrev_nc_u32_sdwa\
v_subrev_u16_dpp\
v_subrev_u16_e32\
v_subrev_u16_e64\
v_subrev_u16_sdwa\
v_subrev_u32_dpp\
v_subrev_u32_e32\
v_subrev_u32_e64\
v_subrev_u32_sdwa\
v_swap_b16\
v_swap_b32\
v_swaprel_b32\
v_swmmac_bf16_16x16x32_bf16\
v_swmmac_bf16_16x16x64_bf16\
v_swmmac_bf16f32_16x16x64_bf16\
v_swmmac_f16_16x16x128_bf8_bf8\
v_swmmac_f16_16x16x128_bf8_fp8\
v_swmmac_f16_16x16x128_fp8_bf8\
v_swmmac_f16_16x16x128_fp8_fp8\
v_swmmac_f16_16x16x32_f16\
v_swmmac_f16_16x16x64_f16\
v_swmmac_f32_16x16x128_bf8_bf8\
v_swmmac_f32_16x16x128_bf8_fp8\
v_swmmac_f32_16x16x128_fp8_bf8\
v_swmmac_f32_16x16x128_fp8_fp8\
v_swmmac_f32_16x16x32_bf16\
v_swmmac_f32_16x16x32_bf8_bf8\
v_swmmac_f32_16x16x32_bf8_fp8\
v_swmmac_f32_16x16x32_f16\
v_swmmac_f32_16x16x32_fp8_bf8\
v_swmmac_f32_16x16x32_fp8_fp8\
v_swmmac_f32_16x16x64_bf16\
v_swmmac_f32_16x16x64_f16\
v_swmmac_i32_16x16x128_iu8\
v_swmmac_i32_16x16x32_iu4\
v_swmmac_i32_16x16x32_iu8\
v_swmmac_i32_16x16x64_iu4\
v_tanh_bf16_dpp\
v_tanh_bf16_e32\
v_tanh_bf16_e64_dpp\
v_tanh_f16_dpp\
v_tanh_f16_e32\
v_tanh_f16_e64_dpp\
v_tanh_f32_dpp\
v_tanh_f32_e32\
v_tanh_f32_e64_dpp\
v_trig_preop_f64\
v_trunc_f16_dpp\
v_trunc_f16_e32\
v_trunc_f16_e64_dpp\
v_trunc_f16_sdwa\
v_trunc_f32_dpp\
v_trunc_f32_e32\
v_trunc_f32_e64_dpp\
v_trunc_f32_sdwa\
v_trunc_f64_dpp\
v_trunc_f64_e32\
v_trunc_f64_e64_dpp\
v_wmma_bf16_16x16x16_bf16\
v_wmma_bf16_16x16x32_bf16\
v_wmma_bf16f32_16x16x32_bf16\
v_wmma_f16_16x16x128_bf8_bf8\
v_wmma_f16_16x16x128_bf8_fp8\
v_wmma_f16_16x16x128_fp8_bf8\
v_wmma_f16_16x16x128_fp8_fp8\
v_wmma_f16_16x16x16_f16\
v_wmma_f16_16x16x32_f16\
v_wmma_f16_16x16x64_bf8_bf8\
v_wmma_f16_16x16x64_bf8_fp8\
v_wmma_f16_16x16x64_fp8_bf8\
v_wmma_f16_16x16x64_fp8_fp8\
v_wmma_f32_16x16x128_bf8_bf8\
v_wmma_f32_16x16x128_bf8_fp8\
v_wmma_f32_16x16x128_f8f6f4\
v_wmma_f32_16x16x128_fp8_bf8\
v_wmma_f32_16x16x128_fp8_fp8\
v_wmma_f32_16x16x16_bf16\
v_wmma_f32_16x16x16_bf8_bf8\
v_wmma_f32_16x16x16_bf8_fp8\
v_wmma_f32_16x16x16_f16\
v_wmma_f32_16x16x16_fp8_bf8\
v_wmma_f32_16x16x16_fp8_fp8\
v_wmma_f32_16x16x32_bf16\
v_wmma_f32_16x16x32_f16\
v_wmma_f32_16x16x4_f32\
v_wmma_f32_16x16x64_bf8_bf8\
v_wmma_f32_16x16x64_bf8_fp8\
v_wmma_f32_16x16x64_fp8_bf8\
v_wmma_f32_16x16x64_fp8_fp8\
v_wmma_f32_32x16x128_f4\
v_wmma_i32_16x16x16_iu4\
v_wmma_i32_16x16x16_iu8\
v_wmma_i32_16x16x32_iu4\
v_wmma_i32_16x16x64_iu8\
v_wmma_ld_scale16_paired_b64\
v_wmma_ld_scale_paired_b32\
v_wmma_scale16_f32_16x16x128_f8f6f4\
v_wmma_scale16_f32_32x16x128_f4\
v_wmma_scale_f32_16x16x128_f8f6f4\
v_wmma_scale_f32_32x16x128_f4\
v_writelane_b32\
v_xad_u32_e64_dpp\
v_xnor_b32_dpp\
v_xnor_b32_e32\
v_xnor_b32_e64_dpp\
v_xnor_b32_sdwa\
v_xor3_b32_e64_dpp\
v_xor_b16_e64_dpp\
v_xor_b32_dpp\
v_xor_b32_e32\
v_xor_b32_e64_dpp\
v_xor_b32_sdwa\
";
