// Generated from LLVM 22 by: tools/regenerate
//! Each opcode's mnemonic and category.

use crate::isa::kinds::category::Category::*;
use crate::isa::rows::mnemonic::{Mnemonic, row};

/// A mnemonic's start and length in the text, and its category.
pub(crate) static ROWS: [Mnemonic; 4013] = [
row(0, 0, Branch), // 0
row(0, 0, Compiler),
row(0, 0, Lds),
row(0, 0, Scalar),
row(0, 0, ScalarMemory),
row(0, 0, Vector),
row(0, 0, VectorMemory),
row(0, 0, Wait),
row(0, 17, VectorMemory),
row(0, 21, VectorMemory),
row(21, 21, VectorMemory),
row(42, 21, VectorMemory),
row(63, 21, VectorMemory),
row(84, 20, VectorMemory),
row(104, 17, VectorMemory),
row(104, 21, VectorMemory),
row(125, 21, VectorMemory),
row(146, 20, VectorMemory),
row(166, 21, VectorMemory),
row(166, 25, VectorMemory),
row(191, 25, VectorMemory),
row(216, 25, VectorMemory),
row(241, 24, VectorMemory),
row(265, 26, VectorMemory),
row(291, 18, VectorMemory),
row(291, 22, VectorMemory),
row(313, 17, VectorMemory),
row(313, 21, VectorMemory),
row(334, 21, VectorMemory),
row(355, 20, VectorMemory),
row(375, 22, VectorMemory),
row(375, 25, VectorMemory),
row(400, 18, VectorMemory), // 32 buffer_atomic_fmax
row(400, 21, VectorMemory),
row(421, 18, VectorMemory),
row(421, 21, VectorMemory),
row(442, 17, VectorMemory),
row(442, 21, VectorMemory),
row(463, 21, VectorMemory),
row(484, 20, VectorMemory),
row(504, 21, VectorMemory),
row(525, 21, VectorMemory),
row(546, 21, VectorMemory),
row(567, 21, VectorMemory),
row(588, 25, VectorMemory),
row(613, 25, VectorMemory),
row(638, 21, VectorMemory),
row(659, 21, VectorMemory),
row(680, 21, VectorMemory),
row(701, 21, VectorMemory),
row(722, 21, VectorMemory),
row(743, 21, VectorMemory),
row(764, 25, VectorMemory),
row(789, 25, VectorMemory),
row(814, 21, VectorMemory),
row(835, 21, VectorMemory),
row(856, 16, VectorMemory),
row(856, 20, VectorMemory),
row(876, 20, VectorMemory),
row(896, 19, VectorMemory),
row(915, 25, VectorMemory),
row(940, 24, VectorMemory),
row(964, 18, VectorMemory),
row(964, 21, VectorMemory),
row(985, 18, VectorMemory), // 64 buffer_atomic_smin
row(985, 21, VectorMemory),
row(1006, 17, VectorMemory),
row(1006, 27, VectorMemory),
row(1033, 21, VectorMemory),
row(1054, 21, VectorMemory),
row(1075, 20, VectorMemory),
row(1095, 18, VectorMemory),
row(1095, 22, VectorMemory),
row(1117, 22, VectorMemory),
row(1139, 21, VectorMemory),
row(1160, 18, VectorMemory),
row(1160, 21, VectorMemory),
row(1181, 18, VectorMemory),
row(1181, 21, VectorMemory),
row(1202, 17, VectorMemory),
row(1202, 21, VectorMemory),
row(1223, 21, VectorMemory),
row(1244, 20, VectorMemory),
row(1264, 14, VectorMemory),
row(1278, 14, VectorMemory),
row(1292, 10, VectorMemory),
row(1292, 12, VectorMemory),
row(1304, 16, VectorMemory),
row(1320, 15, VectorMemory),
row(1335, 15, VectorMemory),
row(1350, 15, VectorMemory),
row(1365, 19, VectorMemory),
row(1384, 24, VectorMemory),
row(1384, 25, VectorMemory),
row(1384, 26, VectorMemory),
row(1384, 27, VectorMemory),
row(1411, 22, VectorMemory), // 96 buffer_load_d16_hi_b16
row(1433, 27, VectorMemory),
row(1460, 21, VectorMemory),
row(1481, 21, VectorMemory),
row(1502, 18, VectorMemory),
row(1520, 18, VectorMemory),
row(1538, 17, VectorMemory),
row(1538, 19, VectorMemory),
row(1557, 19, VectorMemory),
row(1576, 19, VectorMemory),
row(1595, 27, VectorMemory),
row(1622, 24, VectorMemory),
row(1622, 25, VectorMemory),
row(1622, 26, VectorMemory),
row(1622, 27, VectorMemory),
row(1649, 20, VectorMemory),
row(1649, 21, VectorMemory),
row(1649, 22, VectorMemory),
row(1649, 23, VectorMemory),
row(1672, 15, VectorMemory),
row(1687, 14, VectorMemory),
row(1701, 17, VectorMemory),
row(1701, 21, VectorMemory),
row(1701, 24, VectorMemory),
row(1725, 21, VectorMemory),
row(1725, 24, VectorMemory),
row(1749, 18, VectorMemory),
row(1767, 15, VectorMemory),
row(1782, 14, VectorMemory),
row(1796, 17, VectorMemory),
row(1796, 21, VectorMemory),
row(1796, 24, VectorMemory),
row(1820, 18, VectorMemory), // 128 buffer_load_ushort
row(1838, 17, VectorMemory),
row(1855, 16, VectorMemory),
row(1871, 16, VectorMemory),
row(1887, 16, VectorMemory),
row(1903, 15, VectorMemory),
row(1918, 16, VectorMemory),
row(1934, 17, VectorMemory),
row(1934, 24, VectorMemory),
row(1958, 25, VectorMemory),
row(1958, 26, VectorMemory),
row(1958, 27, VectorMemory),
row(1958, 28, VectorMemory),
row(1986, 23, VectorMemory),
row(2009, 22, VectorMemory),
row(2031, 28, VectorMemory),
row(2059, 18, VectorMemory),
row(2059, 20, VectorMemory),
row(2079, 20, VectorMemory),
row(2099, 20, VectorMemory),
row(2119, 28, VectorMemory),
row(2147, 25, VectorMemory),
row(2147, 26, VectorMemory),
row(2147, 27, VectorMemory),
row(2147, 28, VectorMemory),
row(2175, 21, VectorMemory),
row(2175, 22, VectorMemory),
row(2175, 23, VectorMemory),
row(2175, 24, VectorMemory),
row(2199, 22, VectorMemory),
row(2221, 18, VectorMemory),
row(2221, 25, VectorMemory),
row(2246, 14, VectorMemory), // 160 buffer_wbinvl1
row(2246, 17, VectorMemory),
row(2263, 18, VectorMemory),
row(2281, 11, VectorMemory),
row(2292, 30, VectorMemory),
row(2322, 29, VectorMemory),
row(2351, 29, VectorMemory),
row(2380, 28, VectorMemory),
row(2408, 17, VectorMemory),
row(2425, 16, VectorMemory),
row(2441, 16, VectorMemory),
row(2457, 10, Lds),
row(2467, 10, Lds),
row(2477, 17, Lds),
row(2494, 14, Lds),
row(2508, 14, Lds),
row(2522, 14, Lds),
row(2536, 14, Lds),
row(2550, 15, Lds),
row(2565, 15, Lds),
row(2580, 15, Lds),
row(2595, 10, Lds),
row(2605, 10, Lds),
row(2615, 10, Lds),
row(2625, 10, Lds),
row(2635, 14, Lds),
row(2649, 14, Lds),
row(2663, 15, Lds),
row(2678, 15, Lds),
row(2693, 9, Lds),
row(2702, 34, Lds),
row(2736, 32, Lds),
row(2768, 15, Lds), // 192 ds_bpermute_b32
row(2783, 18, Lds),
row(2801, 31, Lds),
row(2832, 31, Lds),
row(2863, 31, Lds),
row(2894, 20, Lds),
row(2914, 12, Lds),
row(2926, 12, Lds),
row(2938, 12, Lds),
row(2950, 12, Lds),
row(2962, 16, Lds),
row(2978, 16, Lds),
row(2994, 16, Lds),
row(3010, 16, Lds),
row(3026, 15, Lds),
row(3041, 15, Lds),
row(3056, 15, Lds),
row(3071, 15, Lds),
row(3086, 19, Lds),
row(3105, 19, Lds),
row(3124, 19, Lds),
row(3143, 19, Lds),
row(3162, 19, Lds),
row(3181, 15, Lds),
row(3196, 21, Lds),
row(3217, 10, Lds),
row(3227, 14, Lds),
row(3241, 14, Lds),
row(3255, 15, Lds),
row(3270, 15, Lds),
row(3285, 10, Lds),
row(3295, 10, Lds),
row(3305, 14, Lds), // 224 ds_direct_load
row(3319, 14, Lds),
row(3333, 11, Lds),
row(3344, 14, Lds),
row(3358, 13, Lds),
row(3371, 23, Lds),
row(3394, 13, Lds),
row(3407, 14, Lds),
row(3421, 14, Lds),
row(3435, 15, Lds),
row(3450, 15, Lds),
row(3465, 10, Lds),
row(3475, 10, Lds),
row(3485, 17, Lds),
row(3502, 17, Lds),
row(3519, 26, Lds),
row(3545, 26, Lds),
row(3571, 18, Lds),
row(3589, 12, Lds),
row(3601, 11, Lds),
row(3612, 11, Lds),
row(3623, 11, Lds),
row(3634, 11, Lds),
row(3645, 10, Lds),
row(3645, 14, Lds),
row(3645, 17, Lds),
row(3662, 17, Lds),
row(3679, 15, Lds),
row(3694, 15, Lds),
row(3709, 15, Lds),
row(3724, 11, Lds),
row(3724, 15, Lds),
row(3724, 18, Lds), // 256 ds_load_u16_d16_hi
row(3742, 10, Lds),
row(3742, 14, Lds),
row(3742, 17, Lds),
row(3759, 10, Lds),
row(3769, 10, Lds),
row(3779, 10, Lds),
row(3789, 10, Lds),
row(3799, 14, Lds),
row(3813, 14, Lds),
row(3827, 18, Lds),
row(3845, 18, Lds),
row(3863, 14, Lds),
row(3877, 14, Lds),
row(3891, 14, Lds),
row(3905, 14, Lds),
row(3919, 14, Lds),
row(3933, 14, Lds),
row(3947, 15, Lds),
row(3962, 15, Lds),
row(3977, 15, Lds),
row(3992, 15, Lds),
row(4007, 15, Lds),
row(4022, 15, Lds),
row(4037, 10, Lds),
row(4047, 10, Lds),
row(4057, 10, Lds),
row(4067, 10, Lds),
row(4077, 10, Lds),
row(4087, 10, Lds),
row(4097, 14, Lds),
row(4111, 14, Lds),
row(4125, 18, Lds), // 288 ds_min_num_rtn_f32
row(4143, 18, Lds),
row(4161, 14, Lds),
row(4175, 14, Lds),
row(4189, 14, Lds),
row(4203, 14, Lds),
row(4217, 14, Lds),
row(4231, 14, Lds),
row(4245, 15, Lds),
row(4260, 15, Lds),
row(4275, 15, Lds),
row(4290, 15, Lds),
row(4305, 15, Lds),
row(4320, 15, Lds),
row(4335, 10, Lds),
row(4345, 10, Lds),
row(4355, 12, Lds),
row(4367, 12, Lds),
row(4379, 16, Lds),
row(4395, 16, Lds),
row(4411, 6, Lds),
row(4417, 9, Lds),
row(4426, 9, Lds),
row(4435, 13, Lds),
row(4448, 13, Lds),
row(4461, 14, Lds),
row(4475, 14, Lds),
row(4489, 16, Lds),
row(4505, 13, Lds),
row(4518, 14, Lds),
row(4532, 14, Lds),
row(4546, 13, Lds),
row(4559, 18, Lds), // 320 ds_pk_add_rtn_bf16
row(4577, 17, Lds),
row(4594, 12, Lds),
row(4606, 12, Lds),
row(4618, 16, Lds),
row(4634, 16, Lds),
row(4650, 18, Lds),
row(4668, 12, Lds),
row(4680, 11, Lds),
row(4691, 11, Lds),
row(4691, 18, Lds),
row(4709, 17, Lds),
row(4726, 17, Lds),
row(4743, 11, Lds),
row(4743, 17, Lds),
row(4760, 11, Lds),
row(4771, 10, Lds),
row(4771, 14, Lds),
row(4771, 17, Lds),
row(4788, 11, Lds),
row(4788, 15, Lds),
row(4788, 18, Lds),
row(4806, 10, Lds),
row(4806, 14, Lds),
row(4806, 17, Lds),
row(4823, 15, Lds),
row(4838, 15, Lds),
row(4853, 16, Lds),
row(4869, 16, Lds),
row(4885, 11, Lds),
row(4896, 11, Lds),
row(4907, 18, Lds),
row(4925, 18, Lds), // 352 ds_store_2addr_b64
row(4943, 27, Lds),
row(4970, 27, Lds),
row(4997, 19, Lds),
row(5016, 13, Lds),
row(5029, 12, Lds),
row(5029, 19, Lds),
row(5048, 12, Lds),
row(5060, 12, Lds),
row(5072, 11, Lds),
row(5072, 18, Lds),
row(5090, 12, Lds),
row(5102, 26, Lds),
row(5128, 26, Lds),
row(5154, 35, Lds),
row(5189, 35, Lds),
row(5224, 20, Lds),
row(5244, 20, Lds),
row(5264, 20, Lds),
row(5284, 16, Lds),
row(5300, 17, Lds),
row(5317, 14, Lds),
row(5331, 14, Lds),
row(5345, 15, Lds),
row(5360, 15, Lds),
row(5375, 10, Lds),
row(5385, 10, Lds),
row(5395, 14, Lds),
row(5409, 15, Lds),
row(5424, 13, Lds),
row(5437, 13, Lds),
row(5450, 17, Lds),
row(5467, 17, Lds), // 384 ds_write2st64_b64
row(5484, 19, Lds),
row(5503, 13, Lds),
row(5516, 12, Lds),
row(5516, 19, Lds),
row(5535, 12, Lds),
row(5547, 12, Lds),
row(5559, 11, Lds),
row(5559, 18, Lds),
row(5577, 12, Lds),
row(5589, 17, Lds),
row(5606, 17, Lds),
row(5623, 18, Lds),
row(5641, 18, Lds),
row(5659, 22, Lds),
row(5681, 22, Lds),
row(5703, 17, Lds),
row(5720, 17, Lds),
row(5737, 10, Lds),
row(5747, 10, Lds),
row(5757, 14, Lds),
row(5771, 14, Lds),
row(5785, 15, Lds),
row(5800, 15, Lds),
row(5815, 3, Export),
row(5815, 6, Export),
row(5821, 15, VectorMemory),
row(5821, 19, VectorMemory),
row(5840, 19, VectorMemory),
row(5859, 19, VectorMemory),
row(5878, 19, VectorMemory),
row(5897, 18, VectorMemory),
row(5915, 15, VectorMemory), // 416 flat_atomic_and
row(5915, 19, VectorMemory),
row(5934, 19, VectorMemory),
row(5953, 18, VectorMemory),
row(5971, 19, VectorMemory),
row(5971, 23, VectorMemory),
row(5994, 23, VectorMemory),
row(6017, 23, VectorMemory),
row(6040, 22, VectorMemory),
row(6062, 24, VectorMemory),
row(6086, 15, VectorMemory),
row(6086, 19, VectorMemory),
row(6105, 19, VectorMemory),
row(6124, 18, VectorMemory),
row(6142, 20, VectorMemory),
row(6142, 23, VectorMemory),
row(6165, 16, VectorMemory),
row(6165, 19, VectorMemory),
row(6184, 16, VectorMemory),
row(6184, 19, VectorMemory),
row(6203, 15, VectorMemory),
row(6203, 19, VectorMemory),
row(6222, 19, VectorMemory),
row(6241, 18, VectorMemory),
row(6259, 19, VectorMemory),
row(6278, 19, VectorMemory),
row(6297, 19, VectorMemory),
row(6316, 19, VectorMemory),
row(6335, 23, VectorMemory),
row(6358, 23, VectorMemory),
row(6381, 19, VectorMemory),
row(6400, 19, VectorMemory),
row(6419, 19, VectorMemory), // 448 flat_atomic_min_f32
row(6438, 19, VectorMemory),
row(6457, 19, VectorMemory),
row(6476, 19, VectorMemory),
row(6495, 23, VectorMemory),
row(6518, 23, VectorMemory),
row(6541, 19, VectorMemory),
row(6560, 19, VectorMemory),
row(6579, 14, VectorMemory),
row(6579, 18, VectorMemory),
row(6597, 18, VectorMemory),
row(6615, 17, VectorMemory),
row(6632, 23, VectorMemory),
row(6655, 22, VectorMemory),
row(6677, 16, VectorMemory),
row(6677, 19, VectorMemory),
row(6696, 16, VectorMemory),
row(6696, 19, VectorMemory),
row(6715, 15, VectorMemory),
row(6715, 25, VectorMemory),
row(6740, 19, VectorMemory),
row(6759, 19, VectorMemory),
row(6778, 18, VectorMemory),
row(6796, 16, VectorMemory),
row(6796, 20, VectorMemory),
row(6816, 20, VectorMemory),
row(6836, 19, VectorMemory),
row(6855, 16, VectorMemory),
row(6855, 19, VectorMemory),
row(6874, 16, VectorMemory),
row(6874, 19, VectorMemory),
row(6893, 15, VectorMemory),
row(6893, 19, VectorMemory), // 480 flat_atomic_xor_b32
row(6912, 19, VectorMemory),
row(6931, 18, VectorMemory),
row(6949, 14, VectorMemory),
row(6963, 13, VectorMemory),
row(6976, 13, VectorMemory),
row(6989, 13, VectorMemory),
row(7002, 17, VectorMemory),
row(7019, 20, VectorMemory),
row(7039, 19, VectorMemory),
row(7058, 19, VectorMemory),
row(7077, 16, VectorMemory),
row(7093, 16, VectorMemory),
row(7109, 15, VectorMemory),
row(7109, 17, VectorMemory),
row(7126, 17, VectorMemory),
row(7143, 17, VectorMemory),
row(7160, 13, VectorMemory),
row(7173, 12, VectorMemory),
row(7185, 22, VectorMemory),
row(7207, 21, VectorMemory),
row(7228, 21, VectorMemory),
row(7249, 15, VectorMemory),
row(7249, 19, VectorMemory),
row(7249, 22, VectorMemory),
row(7271, 19, VectorMemory),
row(7271, 22, VectorMemory),
row(7293, 16, VectorMemory),
row(7309, 13, VectorMemory),
row(7322, 12, VectorMemory),
row(7334, 15, VectorMemory),
row(7334, 19, VectorMemory),
row(7334, 22, VectorMemory), // 512 flat_load_ubyte_d16_hi
row(7356, 16, VectorMemory),
row(7372, 16, VectorMemory),
row(7388, 15, VectorMemory),
row(7403, 14, VectorMemory),
row(7417, 14, VectorMemory),
row(7431, 14, VectorMemory),
row(7445, 13, VectorMemory),
row(7458, 14, VectorMemory),
row(7472, 15, VectorMemory),
row(7472, 22, VectorMemory),
row(7494, 21, VectorMemory),
row(7515, 20, VectorMemory),
row(7535, 16, VectorMemory),
row(7535, 18, VectorMemory),
row(7553, 18, VectorMemory),
row(7571, 18, VectorMemory),
row(7589, 16, VectorMemory),
row(7589, 23, VectorMemory),
row(7612, 17, VectorMemory),
row(7612, 21, VectorMemory),
row(7633, 21, VectorMemory),
row(7654, 21, VectorMemory),
row(7675, 21, VectorMemory),
row(7696, 20, VectorMemory),
row(7716, 17, VectorMemory),
row(7716, 21, VectorMemory),
row(7737, 21, VectorMemory),
row(7758, 20, VectorMemory),
row(7778, 21, VectorMemory),
row(7778, 25, VectorMemory),
row(7803, 25, VectorMemory),
row(7828, 25, VectorMemory), // 544 global_atomic_cmpswap_f32
row(7853, 24, VectorMemory),
row(7877, 26, VectorMemory),
row(7903, 18, VectorMemory),
row(7903, 22, VectorMemory),
row(7925, 17, VectorMemory),
row(7925, 21, VectorMemory),
row(7946, 21, VectorMemory),
row(7967, 20, VectorMemory),
row(7987, 22, VectorMemory),
row(7987, 25, VectorMemory),
row(8012, 18, VectorMemory),
row(8012, 21, VectorMemory),
row(8033, 18, VectorMemory),
row(8033, 21, VectorMemory),
row(8054, 17, VectorMemory),
row(8054, 21, VectorMemory),
row(8075, 21, VectorMemory),
row(8096, 20, VectorMemory),
row(8116, 21, VectorMemory),
row(8137, 21, VectorMemory),
row(8158, 21, VectorMemory),
row(8179, 21, VectorMemory),
row(8200, 25, VectorMemory),
row(8225, 25, VectorMemory),
row(8250, 21, VectorMemory),
row(8271, 21, VectorMemory),
row(8292, 21, VectorMemory),
row(8313, 21, VectorMemory),
row(8334, 21, VectorMemory),
row(8355, 21, VectorMemory),
row(8376, 25, VectorMemory),
row(8401, 25, VectorMemory), // 576 global_atomic_min_num_f64
row(8426, 21, VectorMemory),
row(8447, 21, VectorMemory),
row(8468, 16, VectorMemory),
row(8468, 20, VectorMemory),
row(8488, 20, VectorMemory),
row(8508, 19, VectorMemory),
row(8527, 29, VectorMemory),
row(8556, 25, VectorMemory),
row(8581, 24, VectorMemory),
row(8605, 18, VectorMemory),
row(8605, 21, VectorMemory),
row(8626, 18, VectorMemory),
row(8626, 21, VectorMemory),
row(8647, 17, VectorMemory),
row(8647, 27, VectorMemory),
row(8674, 21, VectorMemory),
row(8695, 21, VectorMemory),
row(8716, 20, VectorMemory),
row(8736, 18, VectorMemory),
row(8736, 22, VectorMemory),
row(8758, 22, VectorMemory),
row(8780, 21, VectorMemory),
row(8801, 18, VectorMemory),
row(8801, 21, VectorMemory),
row(8822, 18, VectorMemory),
row(8822, 21, VectorMemory),
row(8843, 17, VectorMemory),
row(8843, 21, VectorMemory),
row(8864, 21, VectorMemory),
row(8885, 20, VectorMemory),
row(8905, 10, VectorMemory),
row(8915, 22, VectorMemory), // 608 global_load_addtid_b32
row(8937, 29, VectorMemory),
row(8966, 28, VectorMemory),
row(8994, 28, VectorMemory),
row(9022, 27, VectorMemory),
row(9049, 16, VectorMemory),
row(9065, 15, VectorMemory),
row(9080, 15, VectorMemory),
row(9095, 15, VectorMemory),
row(9110, 17, VectorMemory),
row(9127, 19, VectorMemory),
row(9146, 22, VectorMemory),
row(9168, 21, VectorMemory),
row(9189, 21, VectorMemory),
row(9210, 18, VectorMemory),
row(9228, 18, VectorMemory),
row(9246, 17, VectorMemory),
row(9246, 24, VectorMemory),
row(9270, 19, VectorMemory),
row(9289, 19, VectorMemory),
row(9308, 19, VectorMemory),
row(9327, 15, VectorMemory),
row(9342, 14, VectorMemory),
row(9356, 21, VectorMemory),
row(9356, 23, VectorMemory),
row(9379, 23, VectorMemory),
row(9402, 21, VectorMemory),
row(9423, 22, VectorMemory),
row(9445, 21, VectorMemory),
row(9466, 22, VectorMemory),
row(9488, 24, VectorMemory),
row(9512, 23, VectorMemory),
row(9535, 23, VectorMemory), // 640 global_load_monitor_b64
row(9558, 17, VectorMemory),
row(9558, 21, VectorMemory),
row(9558, 24, VectorMemory),
row(9582, 21, VectorMemory),
row(9582, 24, VectorMemory),
row(9606, 18, VectorMemory),
row(9624, 21, VectorMemory),
row(9645, 19, VectorMemory),
row(9664, 19, VectorMemory),
row(9683, 19, VectorMemory),
row(9702, 19, VectorMemory),
row(9721, 18, VectorMemory),
row(9739, 15, VectorMemory),
row(9754, 14, VectorMemory),
row(9768, 17, VectorMemory),
row(9768, 21, VectorMemory),
row(9768, 24, VectorMemory),
row(9792, 18, VectorMemory),
row(9810, 18, VectorMemory),
row(9828, 23, VectorMemory),
row(9851, 32, VectorMemory),
row(9883, 31, VectorMemory),
row(9914, 31, VectorMemory),
row(9945, 30, VectorMemory),
row(9975, 17, VectorMemory),
row(9992, 16, VectorMemory),
row(10008, 16, VectorMemory),
row(10024, 16, VectorMemory),
row(10040, 15, VectorMemory),
row(10055, 16, VectorMemory),
row(10071, 18, VectorMemory),
row(10089, 17, VectorMemory), // 672 global_store_byte
row(10089, 24, VectorMemory),
row(10113, 23, VectorMemory),
row(10136, 22, VectorMemory),
row(10158, 18, VectorMemory),
row(10158, 25, VectorMemory),
row(10183, 20, VectorMemory),
row(10203, 20, VectorMemory),
row(10223, 20, VectorMemory),
row(10243, 18, VectorMemory),
row(10243, 25, VectorMemory),
row(10268, 9, VectorMemory),
row(10268, 12, VectorMemory),
row(10280, 16, VectorMemory),
row(10280, 20, VectorMemory),
row(10300, 21, VectorMemory),
row(10321, 16, VectorMemory),
row(10337, 20, VectorMemory),
row(10357, 16, VectorMemory),
row(10357, 21, VectorMemory),
row(10378, 21, VectorMemory),
row(10399, 17, VectorMemory),
row(10416, 17, VectorMemory),
row(10433, 16, VectorMemory),
row(10433, 21, VectorMemory),
row(10454, 20, VectorMemory),
row(10474, 20, VectorMemory),
row(10494, 21, VectorMemory),
row(10515, 20, VectorMemory),
row(10535, 20, VectorMemory),
row(10555, 21, VectorMemory),
row(10576, 15, VectorMemory),
row(10591, 24, VectorMemory), // 704 image_atomic_pk_add_bf16
row(10615, 23, VectorMemory),
row(10638, 17, VectorMemory),
row(10655, 17, VectorMemory),
row(10672, 17, VectorMemory),
row(10689, 16, VectorMemory),
row(10689, 21, VectorMemory),
row(10710, 17, VectorMemory),
row(10727, 17, VectorMemory),
row(10744, 17, VectorMemory),
row(10761, 16, VectorMemory),
row(10777, 25, VectorMemory),
row(10802, 24, VectorMemory),
row(10826, 28, VectorMemory),
row(10854, 23, VectorMemory),
row(10877, 13, VectorMemory),
row(10877, 15, VectorMemory),
row(10877, 18, VectorMemory),
row(10877, 20, VectorMemory),
row(10897, 17, VectorMemory),
row(10914, 15, VectorMemory),
row(10914, 17, VectorMemory),
row(10914, 20, VectorMemory),
row(10914, 22, VectorMemory),
row(10936, 19, VectorMemory),
row(10955, 18, VectorMemory),
row(10955, 20, VectorMemory),
row(10975, 17, VectorMemory),
row(10975, 19, VectorMemory),
row(10994, 18, VectorMemory),
row(10994, 20, VectorMemory),
row(11014, 17, VectorMemory),
row(11031, 16, VectorMemory), // 736 image_gather4_cl
row(11031, 18, VectorMemory),
row(11049, 15, VectorMemory),
row(11049, 17, VectorMemory),
row(11066, 16, VectorMemory),
row(11066, 18, VectorMemory),
row(11084, 15, VectorMemory),
row(11099, 14, VectorMemory),
row(11113, 13, VectorMemory),
row(11126, 17, VectorMemory),
row(11143, 10, VectorMemory),
row(11143, 14, VectorMemory),
row(11143, 18, VectorMemory),
row(11143, 22, VectorMemory),
row(11165, 14, VectorMemory),
row(11165, 18, VectorMemory),
row(11183, 15, VectorMemory),
row(11198, 12, VectorMemory),
row(11198, 14, VectorMemory),
row(11198, 17, VectorMemory),
row(11198, 19, VectorMemory),
row(11217, 16, VectorMemory),
row(11233, 14, VectorMemory),
row(11233, 16, VectorMemory),
row(11233, 19, VectorMemory),
row(11233, 21, VectorMemory),
row(11254, 18, VectorMemory),
row(11272, 17, VectorMemory),
row(11272, 20, VectorMemory),
row(11272, 24, VectorMemory),
row(11296, 22, VectorMemory),
row(11296, 26, VectorMemory),
row(11322, 21, VectorMemory), // 768 image_sample_c_cd_g16
row(11343, 19, VectorMemory),
row(11343, 23, VectorMemory),
row(11366, 17, VectorMemory),
row(11366, 19, VectorMemory),
row(11385, 16, VectorMemory),
row(11385, 19, VectorMemory),
row(11385, 23, VectorMemory),
row(11408, 21, VectorMemory),
row(11408, 25, VectorMemory),
row(11433, 20, VectorMemory),
row(11453, 18, VectorMemory),
row(11453, 22, VectorMemory),
row(11475, 16, VectorMemory),
row(11475, 18, VectorMemory),
row(11493, 17, VectorMemory),
row(11493, 19, VectorMemory),
row(11512, 16, VectorMemory),
row(11528, 15, VectorMemory),
row(11528, 18, VectorMemory),
row(11528, 22, VectorMemory),
row(11550, 20, VectorMemory),
row(11550, 24, VectorMemory),
row(11574, 19, VectorMemory),
row(11593, 17, VectorMemory),
row(11593, 21, VectorMemory),
row(11614, 15, VectorMemory),
row(11614, 17, VectorMemory),
row(11631, 14, VectorMemory),
row(11631, 17, VectorMemory),
row(11631, 21, VectorMemory),
row(11652, 19, VectorMemory),
row(11652, 23, VectorMemory), // 800 image_sample_d_cl_o_g16
row(11675, 18, VectorMemory),
row(11693, 16, VectorMemory),
row(11693, 20, VectorMemory),
row(11713, 14, VectorMemory),
row(11713, 16, VectorMemory),
row(11729, 15, VectorMemory),
row(11729, 17, VectorMemory),
row(11746, 14, VectorMemory),
row(11760, 11, VectorMemory),
row(11760, 15, VectorMemory),
row(11760, 19, VectorMemory),
row(11779, 15, VectorMemory),
row(11794, 15, Lds),
row(11809, 14, Lds),
row(11823, 9, Scalar),
row(11832, 13, Scalar),
row(11845, 15, Scalar),
row(11860, 12, Scalar),
row(11872, 12, Scalar),
row(11884, 9, Scalar),
row(11893, 9, Scalar),
row(11902, 9, Scalar),
row(11911, 12, Scalar),
row(11923, 12, Branch),
row(11935, 9, Scalar),
row(11944, 10, Scalar),
row(11954, 13, Scalar),
row(11967, 10, Scalar),
row(11977, 12, Scalar),
row(11989, 9, Scalar),
row(11998, 9, Scalar),
row(12007, 23, Scalar), // 832 s_and_not0_saveexec_b32
row(12030, 23, Scalar),
row(12053, 21, Scalar),
row(12074, 21, Scalar),
row(12095, 14, Scalar),
row(12109, 14, Scalar),
row(12123, 23, Scalar),
row(12146, 23, Scalar),
row(12169, 21, Scalar),
row(12190, 21, Scalar),
row(12211, 18, Scalar),
row(12229, 18, Scalar),
row(12247, 20, Scalar),
row(12267, 20, Scalar),
row(12287, 18, Scalar),
row(12305, 18, Scalar),
row(12323, 11, Scalar),
row(12334, 11, Scalar),
row(12345, 20, Scalar),
row(12365, 20, Scalar),
row(12385, 18, Scalar),
row(12403, 18, Scalar),
row(12421, 10, Scalar),
row(12431, 10, Scalar),
row(12441, 11, ScalarMemory),
row(12441, 18, ScalarMemory),
row(12459, 12, ScalarMemory),
row(12459, 15, ScalarMemory),
row(12474, 12, ScalarMemory),
row(12474, 15, ScalarMemory),
row(12489, 16, ScalarMemory),
row(12489, 19, ScalarMemory),
row(12508, 12, ScalarMemory), // 864 s_atomic_dec
row(12508, 15, ScalarMemory),
row(12523, 12, ScalarMemory),
row(12523, 15, ScalarMemory),
row(12538, 11, ScalarMemory),
row(12538, 14, ScalarMemory),
row(12552, 13, ScalarMemory),
row(12552, 16, ScalarMemory),
row(12568, 13, ScalarMemory),
row(12568, 16, ScalarMemory),
row(12584, 12, ScalarMemory),
row(12584, 15, ScalarMemory),
row(12599, 13, ScalarMemory),
row(12599, 16, ScalarMemory),
row(12615, 13, ScalarMemory),
row(12615, 16, ScalarMemory),
row(12631, 13, ScalarMemory),
row(12631, 16, ScalarMemory),
row(12647, 12, ScalarMemory),
row(12647, 15, ScalarMemory),
row(12662, 9, Control),
row(12662, 14, Control),
row(12676, 14, Control),
row(12690, 15, Control),
row(12705, 16, Control),
row(12705, 24, Control),
row(12729, 14, Control),
row(12743, 15, Scalar),
row(12758, 15, Scalar),
row(12773, 15, Scalar),
row(12788, 15, Scalar),
row(12803, 9, Scalar),
row(12812, 9, Scalar), // 896 s_bfe_i64
row(12821, 9, Scalar),
row(12830, 9, Scalar),
row(12839, 9, Scalar),
row(12848, 9, Scalar),
row(12857, 13, Scalar),
row(12870, 13, Scalar),
row(12883, 13, Scalar),
row(12896, 13, Scalar),
row(12909, 22, Scalar),
row(12931, 13, Scalar),
row(12944, 13, Scalar),
row(12957, 13, Scalar),
row(12970, 13, Scalar),
row(12983, 8, Branch),
row(12983, 18, Branch),
row(13001, 10, Scalar),
row(13011, 10, Scalar),
row(13021, 19, ScalarMemory),
row(13021, 22, ScalarMemory),
row(13043, 19, ScalarMemory),
row(13043, 22, ScalarMemory),
row(13065, 23, ScalarMemory),
row(13065, 26, ScalarMemory),
row(13091, 19, ScalarMemory),
row(13091, 22, ScalarMemory),
row(13113, 19, ScalarMemory),
row(13113, 22, ScalarMemory),
row(13135, 18, ScalarMemory),
row(13135, 21, ScalarMemory),
row(13156, 20, ScalarMemory),
row(13156, 23, ScalarMemory),
row(13179, 20, ScalarMemory), // 928 s_buffer_atomic_smin
row(13179, 23, ScalarMemory),
row(13202, 19, ScalarMemory),
row(13202, 22, ScalarMemory),
row(13224, 20, ScalarMemory),
row(13224, 23, ScalarMemory),
row(13247, 20, ScalarMemory),
row(13247, 23, ScalarMemory),
row(13270, 20, ScalarMemory),
row(13270, 23, ScalarMemory),
row(13293, 19, ScalarMemory),
row(13293, 22, ScalarMemory),
row(13315, 18, ScalarMemory),
row(13333, 18, ScalarMemory),
row(13351, 17, ScalarMemory),
row(13368, 18, ScalarMemory),
row(13386, 17, ScalarMemory),
row(13403, 17, ScalarMemory),
row(13420, 19, ScalarMemory),
row(13420, 22, ScalarMemory),
row(13442, 21, ScalarMemory),
row(13463, 21, ScalarMemory),
row(13484, 21, ScalarMemory),
row(13505, 17, ScalarMemory),
row(13522, 16, ScalarMemory),
row(13538, 17, ScalarMemory),
row(13555, 16, ScalarMemory),
row(13571, 22, ScalarMemory),
row(13593, 20, ScalarMemory),
row(13593, 22, ScalarMemory),
row(13615, 22, ScalarMemory),
row(13637, 10, Branch),
row(13647, 10, Branch), // 960 s_call_i64
row(13657, 17, Branch),
row(13657, 26, Branch),
row(13657, 36, Branch),
row(13693, 25, Branch),
row(13693, 35, Branch),
row(13728, 27, Branch),
row(13755, 18, Branch),
row(13755, 28, Branch),
row(13783, 16, Branch),
row(13783, 26, Branch),
row(13809, 15, Branch),
row(13809, 25, Branch),
row(13834, 16, Branch),
row(13850, 16, Branch),
row(13866, 14, Branch),
row(13880, 14, Branch),
row(13880, 24, Branch),
row(13904, 14, Branch),
row(13904, 24, Branch),
row(13928, 15, Branch),
row(13928, 25, Branch),
row(13953, 14, Branch),
row(13953, 24, Branch),
row(13977, 10, Scalar),
row(13987, 10, Scalar),
row(13997, 8, Control),
row(14005, 9, Scalar),
row(14005, 13, Scalar),
row(14018, 13, Scalar),
row(14031, 13, Scalar),
row(14044, 10, Scalar),
row(14054, 10, Scalar), // 992 s_cmov_b64
row(14064, 11, Scalar),
row(14075, 12, Scalar),
row(14087, 12, Scalar),
row(14099, 12, Scalar),
row(14111, 12, Scalar),
row(14123, 12, Scalar),
row(14135, 12, Scalar),
row(14147, 12, Scalar),
row(14159, 12, Scalar),
row(14171, 12, Scalar),
row(14183, 12, Scalar),
row(14195, 12, Scalar),
row(14207, 12, Scalar),
row(14219, 12, Scalar),
row(14231, 12, Scalar),
row(14243, 12, Scalar),
row(14255, 12, Scalar),
row(14267, 12, Scalar),
row(14279, 12, Scalar),
row(14291, 12, Scalar),
row(14303, 12, Scalar),
row(14315, 12, Scalar),
row(14327, 12, Scalar),
row(14339, 12, Scalar),
row(14351, 12, Scalar),
row(14363, 12, Scalar),
row(14375, 12, Scalar),
row(14387, 13, Scalar),
row(14400, 13, Scalar),
row(14413, 13, Scalar),
row(14426, 13, Scalar),
row(14439, 13, Scalar), // 1024 s_cmp_ngt_f16
row(14452, 13, Scalar),
row(14465, 13, Scalar),
row(14478, 13, Scalar),
row(14491, 13, Scalar),
row(14504, 13, Scalar),
row(14517, 13, Scalar),
row(14530, 13, Scalar),
row(14543, 11, Scalar),
row(14554, 11, Scalar),
row(14565, 11, Scalar),
row(14576, 11, Scalar),
row(14587, 13, Scalar),
row(14600, 13, Scalar),
row(14613, 13, Scalar),
row(14626, 13, Scalar),
row(14639, 13, Scalar),
row(14652, 13, Scalar),
row(14665, 13, Scalar),
row(14678, 13, Scalar),
row(14691, 13, Scalar),
row(14704, 13, Scalar),
row(14717, 13, Scalar),
row(14730, 13, Scalar),
row(14743, 10, Control),
row(14753, 13, Scalar),
row(14766, 13, Scalar),
row(14779, 13, Scalar),
row(14792, 13, Scalar),
row(14805, 13, Scalar),
row(14818, 13, Scalar),
row(14831, 13, Scalar),
row(14844, 13, Scalar), // 1056 s_cvt_f32_u32
row(14857, 16, Scalar),
row(14873, 13, Scalar),
row(14886, 20, Scalar),
row(14906, 13, Scalar),
row(14919, 16, ScalarMemory),
row(14919, 19, ScalarMemory),
row(14938, 12, ScalarMemory),
row(14938, 16, ScalarMemory),
row(14954, 11, ScalarMemory),
row(14954, 15, ScalarMemory),
row(14969, 14, Control),
row(14983, 11, Control),
row(14994, 13, Control),
row(15007, 8, Control),
row(15007, 24, Control),
row(15031, 14, Control),
row(15045, 13, Scalar),
row(15058, 13, Scalar),
row(15071, 13, Scalar),
row(15084, 13, Scalar),
row(15097, 11, Scalar),
row(15097, 15, Scalar),
row(15112, 15, Scalar),
row(15127, 15, Scalar),
row(15142, 11, Scalar),
row(15153, 11, Scalar),
row(15164, 11, Scalar),
row(15175, 10, Scalar),
row(15185, 10, Scalar),
row(15195, 11, Scalar),
row(15206, 19, Control),
row(15225, 12, Scalar), // 1088 s_get_pc_i64
row(15237, 23, Scalar),
row(15260, 25, ScalarMemory),
row(15285, 11, Scalar),
row(15296, 12, Scalar),
row(15308, 9, ScalarMemory),
row(15317, 12, Control),
row(15329, 14, Control),
row(15343, 15, Control),
row(15358, 11, ScalarMemory),
row(15369, 11, ScalarMemory),
row(15380, 10, ScalarMemory),
row(15390, 11, ScalarMemory),
row(15401, 10, ScalarMemory),
row(15411, 10, ScalarMemory),
row(15421, 12, ScalarMemory),
row(15421, 15, ScalarMemory),
row(15436, 14, ScalarMemory),
row(15450, 14, ScalarMemory),
row(15464, 14, ScalarMemory),
row(15478, 10, ScalarMemory),
row(15488, 9, ScalarMemory),
row(15497, 10, ScalarMemory),
row(15507, 9, ScalarMemory),
row(15516, 15, Scalar),
row(15531, 15, Scalar),
row(15546, 15, Scalar),
row(15561, 15, Scalar),
row(15576, 10, Scalar),
row(15586, 10, Scalar),
row(15596, 10, Scalar),
row(15606, 10, Scalar),
row(15616, 9, Scalar), // 1120 s_max_f16
row(15625, 9, Scalar),
row(15634, 9, Scalar),
row(15643, 13, Scalar),
row(15656, 13, Scalar),
row(15669, 9, Scalar),
row(15678, 13, Scalar),
row(15691, 13, Scalar),
row(15704, 13, ScalarMemory),
row(15717, 9, ScalarMemory),
row(15726, 9, Scalar),
row(15735, 9, Scalar),
row(15744, 9, Scalar),
row(15753, 13, Scalar),
row(15766, 13, Scalar),
row(15779, 9, Scalar),
row(15788, 13, Scalar),
row(15801, 13, Scalar),
row(15814, 15, Control),
row(15829, 9, Scalar),
row(15838, 9, Scalar),
row(15847, 10, Scalar),
row(15857, 13, Scalar),
row(15870, 13, Scalar),
row(15883, 13, Scalar),
row(15896, 13, Scalar),
row(15909, 16, Scalar),
row(15925, 9, Scalar),
row(15934, 9, Scalar),
row(15943, 12, Scalar),
row(15955, 12, Scalar),
row(15967, 9, Scalar),
row(15976, 9, Scalar), // 1152 s_mul_u64
row(15985, 10, Scalar),
row(15995, 10, Scalar),
row(16005, 10, Scalar),
row(16015, 19, Scalar),
row(16034, 19, Scalar),
row(16053, 5, Control),
row(16058, 9, Scalar),
row(16067, 9, Scalar),
row(16076, 18, Scalar),
row(16094, 18, Scalar),
row(16112, 9, Scalar),
row(16121, 9, Scalar),
row(16130, 8, Scalar),
row(16138, 8, Scalar),
row(16146, 22, Scalar),
row(16168, 22, Scalar),
row(16190, 13, Scalar),
row(16203, 13, Scalar),
row(16216, 22, Scalar),
row(16238, 22, Scalar),
row(16260, 17, Scalar),
row(16277, 17, Scalar),
row(16294, 19, Scalar),
row(16313, 19, Scalar),
row(16332, 10, Scalar),
row(16342, 10, Scalar),
row(16352, 19, Scalar),
row(16371, 19, Scalar),
row(16390, 17, Scalar),
row(16407, 17, Scalar),
row(16424, 17, Scalar),
row(16441, 17, Scalar), // 1184 s_pack_ll_b32_b16
row(16458, 15, ScalarMemory),
row(16458, 22, ScalarMemory),
row(16480, 15, ScalarMemory),
row(16480, 22, ScalarMemory),
row(16502, 14, Scalar),
row(16516, 14, Scalar),
row(16530, 9, Branch),
row(16539, 9, Branch),
row(16548, 17, Branch),
row(16565, 11, Scalar),
row(16576, 11, Scalar),
row(16587, 12, Control),
row(16599, 20, ScalarMemory),
row(16599, 22, ScalarMemory),
row(16621, 22, ScalarMemory),
row(16643, 21, ScalarMemory),
row(16643, 23, ScalarMemory),
row(16666, 23, ScalarMemory),
row(16689, 9, Control),
row(16689, 17, Control),
row(16706, 17, Control),
row(16723, 13, Control),
row(16736, 17, Scalar),
row(16753, 18, Control),
row(16771, 17, Control),
row(16788, 16, Scalar),
row(16804, 28, Control),
row(16832, 12, Branch),
row(16844, 14, Control),
row(16858, 9, Control),
row(16867, 9, Control),
row(16876, 11, Branch), // 1216 s_setpc_b64
row(16887, 9, Control),
row(16887, 16, Control),
row(16903, 12, Scalar),
row(16915, 18, Scalar),
row(16933, 10, Scalar),
row(16943, 14, Scalar),
row(16957, 13, Scalar),
row(16970, 7, Control),
row(16970, 11, Control),
row(16981, 13, ScalarMemory),
row(16981, 15, ScalarMemory),
row(16996, 15, ScalarMemory),
row(17011, 15, Scalar),
row(17026, 12, Scalar),
row(17038, 12, Scalar),
row(17050, 9, Scalar),
row(17059, 9, Scalar),
row(17068, 9, Scalar),
row(17077, 12, Scalar),
row(17089, 9, Scalar),
row(17098, 10, Scalar),
row(17108, 22, Branch),
row(17130, 20, Branch),
row(17150, 13, Branch),
row(17163, 12, Branch),
row(17175, 6, Control),
row(17181, 11, Scalar),
row(17192, 11, Scalar),
row(17203, 12, Control),
row(17203, 16, Control),
row(17219, 9, Scalar),
row(17228, 10, Wait), // 1248 s_wait_alu
row(17238, 15, Wait),
row(17253, 13, Wait),
row(17266, 12, Wait),
row(17278, 12, Wait),
row(17290, 13, Wait),
row(17303, 11, Wait),
row(17314, 12, Wait),
row(17326, 14, Wait),
row(17326, 20, Wait),
row(17346, 16, Wait),
row(17362, 15, Wait),
row(17362, 21, Wait),
row(17383, 16, Wait),
row(17399, 11, Wait),
row(17410, 9, Wait),
row(17410, 16, Wait),
row(17426, 16, Wait),
row(17442, 17, Wait),
row(17459, 15, Wait),
row(17474, 15, Wait),
row(17489, 8, Control),
row(17489, 16, Control),
row(17505, 9, Scalar),
row(17514, 9, Scalar),
row(17523, 10, Scalar),
row(17533, 10, Scalar),
row(17543, 19, Scalar),
row(17562, 19, Scalar),
row(17581, 9, Scalar),
row(17590, 9, Scalar),
row(17599, 18, Scalar),
row(17617, 18, Scalar), // 1280 s_xor_saveexec_b64
row(17635, 17, VectorMemory),
row(17652, 16, VectorMemory),
row(17668, 16, VectorMemory),
row(17684, 16, VectorMemory),
row(17700, 18, VectorMemory),
row(17718, 20, VectorMemory),
row(17738, 23, VectorMemory),
row(17761, 22, VectorMemory),
row(17783, 22, VectorMemory),
row(17805, 19, VectorMemory),
row(17824, 19, VectorMemory),
row(17843, 18, VectorMemory),
row(17843, 20, VectorMemory),
row(17863, 20, VectorMemory),
row(17883, 20, VectorMemory),
row(17903, 16, VectorMemory),
row(17919, 15, VectorMemory),
row(17934, 22, VectorMemory),
row(17956, 22, VectorMemory),
row(17978, 23, VectorMemory),
row(18001, 22, VectorMemory),
row(18023, 23, VectorMemory),
row(18046, 18, VectorMemory),
row(18046, 22, VectorMemory),
row(18046, 25, VectorMemory),
row(18071, 22, VectorMemory),
row(18071, 25, VectorMemory),
row(18096, 19, VectorMemory),
row(18115, 16, VectorMemory),
row(18131, 15, VectorMemory),
row(18146, 18, VectorMemory),
row(18146, 22, VectorMemory), // 1312 scratch_load_ubyte_d16
row(18146, 25, VectorMemory),
row(18171, 19, VectorMemory),
row(18190, 18, VectorMemory),
row(18208, 17, VectorMemory),
row(18225, 17, VectorMemory),
row(18242, 17, VectorMemory),
row(18259, 16, VectorMemory),
row(18275, 17, VectorMemory),
row(18292, 19, VectorMemory),
row(18311, 18, VectorMemory),
row(18311, 25, VectorMemory),
row(18336, 24, VectorMemory),
row(18360, 23, VectorMemory),
row(18383, 19, VectorMemory),
row(18383, 21, VectorMemory),
row(18404, 21, VectorMemory),
row(18425, 21, VectorMemory),
row(18446, 19, VectorMemory),
row(18446, 26, VectorMemory),
row(18472, 25, VectorMemory),
row(18472, 26, VectorMemory),
row(18472, 27, VectorMemory),
row(18472, 28, VectorMemory),
row(18500, 25, VectorMemory),
row(18500, 26, VectorMemory),
row(18500, 27, VectorMemory),
row(18500, 28, VectorMemory),
row(18528, 21, VectorMemory),
row(18528, 22, VectorMemory),
row(18528, 23, VectorMemory),
row(18528, 24, VectorMemory),
row(18552, 26, VectorMemory), // 1344 tbuffer_store_d16_format_x
row(18552, 27, VectorMemory),
row(18552, 28, VectorMemory),
row(18552, 29, VectorMemory),
row(18581, 26, VectorMemory),
row(18581, 27, VectorMemory),
row(18581, 28, VectorMemory),
row(18581, 29, VectorMemory),
row(18610, 22, VectorMemory),
row(18610, 23, VectorMemory),
row(18610, 24, VectorMemory),
row(18610, 25, VectorMemory),
row(18635, 18, VectorMemory),
row(18653, 11, VectorMemory),
row(18664, 11, VectorMemory),
row(18675, 21, VectorMemory),
row(18696, 17, Vector),
row(18713, 18, Vector),
row(18731, 19, Vector),
row(18750, 10, Vector),
row(18750, 18, Vector),
row(18768, 19, Vector),
row(18787, 19, Vector),
row(18806, 19, Vector),
row(18806, 23, Vector),
row(18829, 20, Vector),
row(18849, 12, Vector),
row(18849, 16, Vector),
row(18865, 16, Vector),
row(18881, 16, Vector),
row(18881, 20, Vector),
row(18901, 17, Vector),
row(18918, 13, Vector), // 1376 v_add_f16_dpp
row(18931, 13, Vector),
row(18944, 13, Vector),
row(18944, 17, Vector),
row(18961, 14, Vector),
row(18975, 13, Vector),
row(18988, 13, Vector),
row(19001, 13, Vector),
row(19001, 17, Vector),
row(19018, 14, Vector),
row(19032, 9, Vector),
row(19032, 13, Vector),
row(19045, 13, Vector),
row(19058, 13, Vector),
row(19058, 17, Vector),
row(19075, 9, Vector),
row(19084, 9, Vector),
row(19084, 13, Vector),
row(19097, 13, Vector),
row(19110, 14, Vector),
row(19110, 22, Vector),
row(19132, 13, Vector),
row(19132, 21, Vector),
row(19153, 13, Vector),
row(19153, 21, Vector),
row(19174, 13, Vector),
row(19174, 21, Vector),
row(19195, 13, Vector),
row(19195, 21, Vector),
row(19216, 12, Vector),
row(19216, 20, Vector),
row(19236, 12, Vector),
row(19236, 20, Vector), // 1408 v_add_nc_i32_e64_dpp
row(19256, 12, Vector),
row(19256, 20, Vector),
row(19276, 16, Vector),
row(19292, 16, Vector),
row(19308, 16, Vector),
row(19308, 20, Vector),
row(19328, 17, Vector),
row(19345, 16, Vector),
row(19361, 16, Vector),
row(19377, 16, Vector),
row(19377, 20, Vector),
row(19397, 13, Vector),
row(19410, 13, Vector),
row(19423, 13, Vector),
row(19436, 14, Vector),
row(19450, 13, Vector),
row(19463, 13, Vector),
row(19476, 13, Vector),
row(19489, 14, Vector),
row(19503, 17, Vector),
row(19520, 17, Vector),
row(19537, 17, Vector),
row(19554, 18, Vector),
row(19572, 14, Vector),
row(19586, 14, Vector),
row(19600, 14, Vector),
row(19614, 15, Vector),
row(19629, 14, Vector),
row(19629, 22, Vector),
row(19651, 15, Vector),
row(19651, 23, Vector),
row(19674, 9, Vector), // 1440 v_and_b16
row(19674, 17, Vector),
row(19691, 13, Vector),
row(19704, 13, Vector),
row(19717, 13, Vector),
row(19717, 17, Vector),
row(19734, 14, Vector),
row(19748, 12, Vector),
row(19748, 20, Vector),
row(19768, 14, Vector),
row(19782, 14, Vector),
row(19796, 10, Vector),
row(19806, 16, Vector),
row(19806, 24, Vector),
row(19830, 16, Vector),
row(19830, 24, Vector),
row(19854, 13, Vector),
row(19854, 17, Vector),
row(19871, 17, Vector),
row(19888, 17, Vector),
row(19888, 21, Vector),
row(19909, 18, Vector),
row(19927, 17, Vector),
row(19944, 17, Vector),
row(19961, 17, Vector),
row(19961, 21, Vector),
row(19982, 18, Vector),
row(20000, 13, Vector),
row(20000, 21, Vector),
row(20021, 14, Vector),
row(20021, 18, Vector),
row(20039, 18, Vector),
row(20039, 22, Vector), // 1472 v_bcnt_u32_b32_e64_dpp
row(20061, 9, Vector),
row(20061, 17, Vector),
row(20078, 9, Vector),
row(20078, 17, Vector),
row(20095, 9, Vector),
row(20095, 17, Vector),
row(20112, 9, Vector),
row(20112, 13, Vector),
row(20125, 13, Vector),
row(20125, 17, Vector),
row(20142, 15, Vector),
row(20157, 15, Vector),
row(20172, 15, Vector),
row(20172, 19, Vector),
row(20191, 16, Vector),
row(20207, 12, Vector),
row(20207, 20, Vector),
row(20227, 12, Vector),
row(20227, 20, Vector),
row(20247, 14, Vector),
row(20261, 14, Vector),
row(20275, 14, Vector),
row(20275, 18, Vector),
row(20293, 15, Vector),
row(20308, 14, Vector),
row(20322, 14, Vector),
row(20336, 14, Vector),
row(20336, 18, Vector),
row(20354, 15, Vector),
row(20369, 14, Vector),
row(20383, 14, Vector),
row(20397, 14, Vector), // 1504 v_ceil_f64_e64
row(20397, 18, Vector),
row(20415, 9, Vector),
row(20424, 13, Vector),
row(20437, 13, Vector),
row(20450, 13, Vector),
row(20450, 17, Vector),
row(20467, 17, Vector),
row(20484, 17, Vector),
row(20501, 17, Vector),
row(20501, 21, Vector),
row(20522, 15, Vector),
row(20522, 19, Vector),
row(20541, 19, Vector),
row(20541, 23, Vector),
row(20564, 20, Vector),
row(20584, 15, Vector),
row(20584, 19, Vector),
row(20603, 19, Vector),
row(20603, 23, Vector),
row(20626, 20, Vector),
row(20646, 19, Vector),
row(20665, 19, Vector),
row(20684, 12, Vector),
row(20684, 16, Vector),
row(20700, 16, Vector),
row(20700, 20, Vector),
row(20720, 17, Vector),
row(20737, 12, Vector),
row(20737, 16, Vector),
row(20753, 16, Vector),
row(20753, 20, Vector),
row(20773, 17, Vector), // 1536 v_cmp_eq_f32_sdwa
row(20790, 16, Vector),
row(20806, 16, Vector),
row(20822, 12, Vector),
row(20822, 16, Vector),
row(20838, 16, Vector),
row(20838, 20, Vector),
row(20858, 17, Vector),
row(20875, 12, Vector),
row(20875, 16, Vector),
row(20891, 16, Vector),
row(20891, 20, Vector),
row(20911, 17, Vector),
row(20928, 16, Vector),
row(20944, 16, Vector),
row(20960, 12, Vector),
row(20960, 16, Vector),
row(20976, 16, Vector),
row(20976, 20, Vector),
row(20996, 17, Vector),
row(21013, 12, Vector),
row(21013, 16, Vector),
row(21029, 16, Vector),
row(21029, 20, Vector),
row(21049, 17, Vector),
row(21066, 16, Vector),
row(21082, 16, Vector),
row(21098, 11, Vector),
row(21098, 15, Vector),
row(21113, 15, Vector),
row(21113, 19, Vector),
row(21132, 16, Vector),
row(21148, 11, Vector), // 1568 v_cmp_f_f32
row(21148, 15, Vector),
row(21163, 15, Vector),
row(21163, 19, Vector),
row(21182, 16, Vector),
row(21198, 15, Vector),
row(21213, 15, Vector),
row(21228, 11, Vector),
row(21228, 15, Vector),
row(21243, 15, Vector),
row(21258, 16, Vector),
row(21274, 11, Vector),
row(21274, 15, Vector),
row(21289, 15, Vector),
row(21289, 19, Vector),
row(21308, 16, Vector),
row(21324, 15, Vector),
row(21339, 15, Vector),
row(21354, 11, Vector),
row(21354, 15, Vector),
row(21369, 15, Vector),
row(21384, 16, Vector),
row(21400, 11, Vector),
row(21400, 15, Vector),
row(21415, 15, Vector),
row(21415, 19, Vector),
row(21434, 16, Vector),
row(21450, 15, Vector),
row(21465, 15, Vector),
row(21480, 12, Vector),
row(21480, 16, Vector),
row(21496, 16, Vector),
row(21496, 20, Vector), // 1600 v_cmp_ge_f16_e64_dpp
row(21516, 17, Vector),
row(21533, 12, Vector),
row(21533, 16, Vector),
row(21549, 16, Vector),
row(21549, 20, Vector),
row(21569, 17, Vector),
row(21586, 16, Vector),
row(21602, 16, Vector),
row(21618, 12, Vector),
row(21618, 16, Vector),
row(21634, 16, Vector),
row(21634, 20, Vector),
row(21654, 17, Vector),
row(21671, 12, Vector),
row(21671, 16, Vector),
row(21687, 16, Vector),
row(21687, 20, Vector),
row(21707, 17, Vector),
row(21724, 16, Vector),
row(21740, 16, Vector),
row(21756, 12, Vector),
row(21756, 16, Vector),
row(21772, 16, Vector),
row(21772, 20, Vector),
row(21792, 17, Vector),
row(21809, 12, Vector),
row(21809, 16, Vector),
row(21825, 16, Vector),
row(21825, 20, Vector),
row(21845, 17, Vector),
row(21862, 16, Vector),
row(21878, 16, Vector), // 1632 v_cmp_ge_u64_e64
row(21894, 12, Vector),
row(21894, 16, Vector),
row(21910, 16, Vector),
row(21910, 20, Vector),
row(21930, 17, Vector),
row(21947, 12, Vector),
row(21947, 16, Vector),
row(21963, 16, Vector),
row(21963, 20, Vector),
row(21983, 17, Vector),
row(22000, 16, Vector),
row(22016, 16, Vector),
row(22032, 12, Vector),
row(22032, 16, Vector),
row(22048, 16, Vector),
row(22048, 20, Vector),
row(22068, 17, Vector),
row(22085, 12, Vector),
row(22085, 16, Vector),
row(22101, 16, Vector),
row(22101, 20, Vector),
row(22121, 17, Vector),
row(22138, 16, Vector),
row(22154, 16, Vector),
row(22170, 12, Vector),
row(22170, 16, Vector),
row(22186, 16, Vector),
row(22186, 20, Vector),
row(22206, 17, Vector),
row(22223, 12, Vector),
row(22223, 16, Vector),
row(22239, 16, Vector), // 1664 v_cmp_gt_u32_e64
row(22239, 20, Vector),
row(22259, 17, Vector),
row(22276, 16, Vector),
row(22292, 16, Vector),
row(22308, 12, Vector),
row(22308, 16, Vector),
row(22324, 16, Vector),
row(22324, 20, Vector),
row(22344, 17, Vector),
row(22361, 12, Vector),
row(22361, 16, Vector),
row(22377, 16, Vector),
row(22377, 20, Vector),
row(22397, 17, Vector),
row(22414, 16, Vector),
row(22430, 16, Vector),
row(22446, 12, Vector),
row(22446, 16, Vector),
row(22462, 16, Vector),
row(22462, 20, Vector),
row(22482, 17, Vector),
row(22499, 12, Vector),
row(22499, 16, Vector),
row(22515, 16, Vector),
row(22515, 20, Vector),
row(22535, 17, Vector),
row(22552, 16, Vector),
row(22568, 16, Vector),
row(22584, 12, Vector),
row(22584, 16, Vector),
row(22600, 16, Vector),
row(22600, 20, Vector), // 1696 v_cmp_le_u16_e64_dpp
row(22620, 17, Vector),
row(22637, 12, Vector),
row(22637, 16, Vector),
row(22653, 16, Vector),
row(22653, 20, Vector),
row(22673, 17, Vector),
row(22690, 16, Vector),
row(22706, 16, Vector),
row(22722, 12, Vector),
row(22722, 16, Vector),
row(22738, 16, Vector),
row(22738, 20, Vector),
row(22758, 17, Vector),
row(22775, 12, Vector),
row(22775, 16, Vector),
row(22791, 16, Vector),
row(22791, 20, Vector),
row(22811, 17, Vector),
row(22828, 16, Vector),
row(22844, 16, Vector),
row(22860, 12, Vector),
row(22860, 16, Vector),
row(22876, 16, Vector),
row(22876, 20, Vector),
row(22896, 17, Vector),
row(22913, 12, Vector),
row(22913, 16, Vector),
row(22929, 16, Vector),
row(22929, 20, Vector),
row(22949, 17, Vector),
row(22966, 16, Vector),
row(22982, 16, Vector), // 1728 v_cmp_lt_f64_e64
row(22998, 12, Vector),
row(22998, 16, Vector),
row(23014, 16, Vector),
row(23014, 20, Vector),
row(23034, 17, Vector),
row(23051, 12, Vector),
row(23051, 16, Vector),
row(23067, 16, Vector),
row(23067, 20, Vector),
row(23087, 17, Vector),
row(23104, 16, Vector),
row(23120, 16, Vector),
row(23136, 12, Vector),
row(23136, 16, Vector),
row(23152, 16, Vector),
row(23152, 20, Vector),
row(23172, 17, Vector),
row(23189, 12, Vector),
row(23189, 16, Vector),
row(23205, 16, Vector),
row(23205, 20, Vector),
row(23225, 17, Vector),
row(23242, 16, Vector),
row(23258, 16, Vector),
row(23274, 12, Vector),
row(23274, 16, Vector),
row(23290, 16, Vector),
row(23290, 20, Vector),
row(23310, 17, Vector),
row(23327, 12, Vector),
row(23327, 16, Vector),
row(23343, 16, Vector), // 1760 v_cmp_ne_i32_e64
row(23343, 20, Vector),
row(23363, 17, Vector),
row(23380, 16, Vector),
row(23396, 16, Vector),
row(23412, 12, Vector),
row(23412, 16, Vector),
row(23428, 16, Vector),
row(23428, 20, Vector),
row(23448, 17, Vector),
row(23465, 12, Vector),
row(23465, 16, Vector),
row(23481, 16, Vector),
row(23481, 20, Vector),
row(23501, 17, Vector),
row(23518, 16, Vector),
row(23534, 16, Vector),
row(23550, 13, Vector),
row(23550, 17, Vector),
row(23567, 17, Vector),
row(23567, 21, Vector),
row(23588, 18, Vector),
row(23606, 13, Vector),
row(23606, 17, Vector),
row(23623, 17, Vector),
row(23623, 21, Vector),
row(23644, 18, Vector),
row(23662, 17, Vector),
row(23679, 17, Vector),
row(23696, 13, Vector),
row(23696, 17, Vector),
row(23713, 17, Vector),
row(23713, 21, Vector), // 1792 v_cmp_nge_f16_e64_dpp
row(23734, 18, Vector),
row(23752, 13, Vector),
row(23752, 17, Vector),
row(23769, 17, Vector),
row(23769, 21, Vector),
row(23790, 18, Vector),
row(23808, 17, Vector),
row(23825, 17, Vector),
row(23842, 13, Vector),
row(23842, 17, Vector),
row(23859, 17, Vector),
row(23859, 21, Vector),
row(23880, 18, Vector),
row(23898, 13, Vector),
row(23898, 17, Vector),
row(23915, 17, Vector),
row(23915, 21, Vector),
row(23936, 18, Vector),
row(23954, 17, Vector),
row(23971, 17, Vector),
row(23988, 13, Vector),
row(23988, 17, Vector),
row(24005, 17, Vector),
row(24005, 21, Vector),
row(24026, 18, Vector),
row(24044, 13, Vector),
row(24044, 17, Vector),
row(24061, 17, Vector),
row(24061, 21, Vector),
row(24082, 18, Vector),
row(24100, 17, Vector),
row(24117, 17, Vector), // 1824 v_cmp_nle_f64_e64
row(24134, 13, Vector),
row(24134, 17, Vector),
row(24151, 17, Vector),
row(24151, 21, Vector),
row(24172, 18, Vector),
row(24190, 13, Vector),
row(24190, 17, Vector),
row(24207, 17, Vector),
row(24207, 21, Vector),
row(24228, 18, Vector),
row(24246, 17, Vector),
row(24263, 17, Vector),
row(24280, 13, Vector),
row(24280, 17, Vector),
row(24297, 17, Vector),
row(24297, 21, Vector),
row(24318, 18, Vector),
row(24336, 13, Vector),
row(24336, 17, Vector),
row(24353, 17, Vector),
row(24353, 21, Vector),
row(24374, 18, Vector),
row(24392, 17, Vector),
row(24409, 17, Vector),
row(24426, 11, Vector),
row(24426, 15, Vector),
row(24441, 15, Vector),
row(24441, 19, Vector),
row(24460, 16, Vector),
row(24476, 11, Vector),
row(24476, 15, Vector),
row(24491, 15, Vector), // 1856 v_cmp_o_f32_e64
row(24491, 19, Vector),
row(24510, 16, Vector),
row(24526, 15, Vector),
row(24541, 15, Vector),
row(24556, 11, Vector),
row(24556, 15, Vector),
row(24571, 15, Vector),
row(24571, 19, Vector),
row(24590, 11, Vector),
row(24590, 15, Vector),
row(24605, 15, Vector),
row(24605, 19, Vector),
row(24624, 15, Vector),
row(24639, 15, Vector),
row(24654, 11, Vector),
row(24654, 15, Vector),
row(24669, 15, Vector),
row(24684, 16, Vector),
row(24700, 11, Vector),
row(24700, 15, Vector),
row(24715, 15, Vector),
row(24715, 19, Vector),
row(24734, 16, Vector),
row(24750, 15, Vector),
row(24765, 15, Vector),
row(24780, 11, Vector),
row(24780, 15, Vector),
row(24795, 15, Vector),
row(24810, 16, Vector),
row(24826, 11, Vector),
row(24826, 15, Vector),
row(24841, 15, Vector), // 1888 v_cmp_t_u32_e64
row(24841, 19, Vector),
row(24860, 16, Vector),
row(24876, 15, Vector),
row(24891, 15, Vector),
row(24906, 13, Vector),
row(24906, 17, Vector),
row(24923, 17, Vector),
row(24940, 18, Vector),
row(24958, 13, Vector),
row(24958, 17, Vector),
row(24975, 17, Vector),
row(24992, 18, Vector),
row(25010, 17, Vector),
row(25027, 17, Vector),
row(25044, 11, Vector),
row(25044, 15, Vector),
row(25059, 15, Vector),
row(25059, 19, Vector),
row(25078, 16, Vector),
row(25094, 11, Vector),
row(25094, 15, Vector),
row(25109, 15, Vector),
row(25109, 19, Vector),
row(25128, 16, Vector),
row(25144, 15, Vector),
row(25159, 15, Vector),
row(25174, 17, Vector),
row(25191, 17, Vector),
row(25208, 17, Vector),
row(25225, 17, Vector),
row(25242, 16, Vector),
row(25258, 16, Vector), // 1920 v_cmps_f_f32_e64
row(25274, 16, Vector),
row(25290, 16, Vector),
row(25306, 17, Vector),
row(25323, 17, Vector),
row(25340, 17, Vector),
row(25357, 17, Vector),
row(25374, 17, Vector),
row(25391, 17, Vector),
row(25408, 17, Vector),
row(25425, 17, Vector),
row(25442, 17, Vector),
row(25459, 17, Vector),
row(25476, 17, Vector),
row(25493, 17, Vector),
row(25510, 17, Vector),
row(25527, 17, Vector),
row(25544, 17, Vector),
row(25561, 17, Vector),
row(25578, 17, Vector),
row(25595, 17, Vector),
row(25612, 17, Vector),
row(25629, 17, Vector),
row(25646, 18, Vector),
row(25664, 18, Vector),
row(25682, 18, Vector),
row(25700, 18, Vector),
row(25718, 18, Vector),
row(25736, 18, Vector),
row(25754, 18, Vector),
row(25772, 18, Vector),
row(25790, 18, Vector),
row(25808, 18, Vector), // 1952 v_cmps_ngt_f32_e64
row(25826, 18, Vector),
row(25844, 18, Vector),
row(25862, 18, Vector),
row(25880, 18, Vector),
row(25898, 18, Vector),
row(25916, 18, Vector),
row(25934, 18, Vector),
row(25952, 18, Vector),
row(25970, 18, Vector),
row(25988, 18, Vector),
row(26006, 18, Vector),
row(26024, 18, Vector),
row(26042, 18, Vector),
row(26060, 18, Vector),
row(26078, 16, Vector),
row(26094, 16, Vector),
row(26110, 16, Vector),
row(26126, 16, Vector),
row(26142, 18, Vector),
row(26160, 18, Vector),
row(26178, 18, Vector),
row(26196, 18, Vector),
row(26214, 16, Vector),
row(26230, 16, Vector),
row(26246, 16, Vector),
row(26262, 16, Vector),
row(26278, 18, Vector),
row(26296, 18, Vector),
row(26314, 18, Vector),
row(26332, 18, Vector),
row(26350, 17, Vector),
row(26367, 17, Vector), // 1984 v_cmpsx_f_f32_e64
row(26384, 17, Vector),
row(26401, 17, Vector),
row(26418, 18, Vector),
row(26436, 18, Vector),
row(26454, 18, Vector),
row(26472, 18, Vector),
row(26490, 18, Vector),
row(26508, 18, Vector),
row(26526, 18, Vector),
row(26544, 18, Vector),
row(26562, 18, Vector),
row(26580, 18, Vector),
row(26598, 18, Vector),
row(26616, 18, Vector),
row(26634, 18, Vector),
row(26652, 18, Vector),
row(26670, 18, Vector),
row(26688, 18, Vector),
row(26706, 18, Vector),
row(26724, 18, Vector),
row(26742, 18, Vector),
row(26760, 18, Vector),
row(26778, 19, Vector),
row(26797, 19, Vector),
row(26816, 19, Vector),
row(26835, 19, Vector),
row(26854, 19, Vector),
row(26873, 19, Vector),
row(26892, 19, Vector),
row(26911, 19, Vector),
row(26930, 19, Vector),
row(26949, 19, Vector), // 2016 v_cmpsx_ngt_f32_e64
row(26968, 19, Vector),
row(26987, 19, Vector),
row(27006, 19, Vector),
row(27025, 19, Vector),
row(27044, 19, Vector),
row(27063, 19, Vector),
row(27082, 19, Vector),
row(27101, 19, Vector),
row(27120, 19, Vector),
row(27139, 19, Vector),
row(27158, 19, Vector),
row(27177, 19, Vector),
row(27196, 19, Vector),
row(27215, 19, Vector),
row(27234, 17, Vector),
row(27251, 17, Vector),
row(27268, 17, Vector),
row(27285, 17, Vector),
row(27302, 19, Vector),
row(27321, 19, Vector),
row(27340, 19, Vector),
row(27359, 19, Vector),
row(27378, 17, Vector),
row(27395, 17, Vector),
row(27412, 17, Vector),
row(27429, 17, Vector),
row(27446, 16, Vector),
row(27446, 20, Vector),
row(27466, 20, Vector),
row(27466, 24, Vector),
row(27490, 21, Vector),
row(27511, 16, Vector), // 2048 v_cmpx_class_f32
row(27511, 20, Vector),
row(27531, 20, Vector),
row(27531, 24, Vector),
row(27555, 21, Vector),
row(27576, 20, Vector),
row(27596, 20, Vector),
row(27616, 13, Vector),
row(27616, 17, Vector),
row(27633, 17, Vector),
row(27633, 21, Vector),
row(27654, 18, Vector),
row(27672, 13, Vector),
row(27672, 17, Vector),
row(27689, 17, Vector),
row(27689, 21, Vector),
row(27710, 18, Vector),
row(27728, 17, Vector),
row(27745, 17, Vector),
row(27762, 13, Vector),
row(27762, 17, Vector),
row(27779, 17, Vector),
row(27779, 21, Vector),
row(27800, 18, Vector),
row(27818, 13, Vector),
row(27818, 17, Vector),
row(27835, 17, Vector),
row(27835, 21, Vector),
row(27856, 18, Vector),
row(27874, 17, Vector),
row(27891, 17, Vector),
row(27908, 13, Vector),
row(27908, 17, Vector), // 2080 v_cmpx_eq_u16_e32
row(27925, 17, Vector),
row(27925, 21, Vector),
row(27946, 18, Vector),
row(27964, 13, Vector),
row(27964, 17, Vector),
row(27981, 17, Vector),
row(27981, 21, Vector),
row(28002, 18, Vector),
row(28020, 17, Vector),
row(28037, 17, Vector),
row(28054, 12, Vector),
row(28054, 16, Vector),
row(28070, 16, Vector),
row(28070, 20, Vector),
row(28090, 17, Vector),
row(28107, 12, Vector),
row(28107, 16, Vector),
row(28123, 16, Vector),
row(28123, 20, Vector),
row(28143, 17, Vector),
row(28160, 16, Vector),
row(28176, 16, Vector),
row(28192, 12, Vector),
row(28192, 16, Vector),
row(28208, 16, Vector),
row(28224, 17, Vector),
row(28241, 12, Vector),
row(28241, 16, Vector),
row(28257, 16, Vector),
row(28257, 20, Vector),
row(28277, 17, Vector),
row(28294, 16, Vector), // 2112 v_cmpx_f_i64_e32
row(28310, 16, Vector),
row(28326, 12, Vector),
row(28326, 16, Vector),
row(28342, 16, Vector),
row(28358, 17, Vector),
row(28375, 12, Vector),
row(28375, 16, Vector),
row(28391, 16, Vector),
row(28391, 20, Vector),
row(28411, 17, Vector),
row(28428, 16, Vector),
row(28444, 16, Vector),
row(28460, 13, Vector),
row(28460, 17, Vector),
row(28477, 17, Vector),
row(28477, 21, Vector),
row(28498, 18, Vector),
row(28516, 13, Vector),
row(28516, 17, Vector),
row(28533, 17, Vector),
row(28533, 21, Vector),
row(28554, 18, Vector),
row(28572, 17, Vector),
row(28589, 17, Vector),
row(28606, 13, Vector),
row(28606, 17, Vector),
row(28623, 17, Vector),
row(28623, 21, Vector),
row(28644, 18, Vector),
row(28662, 13, Vector),
row(28662, 17, Vector),
row(28679, 17, Vector), // 2144 v_cmpx_ge_i32_e64
row(28679, 21, Vector),
row(28700, 18, Vector),
row(28718, 17, Vector),
row(28735, 17, Vector),
row(28752, 13, Vector),
row(28752, 17, Vector),
row(28769, 17, Vector),
row(28769, 21, Vector),
row(28790, 18, Vector),
row(28808, 13, Vector),
row(28808, 17, Vector),
row(28825, 17, Vector),
row(28825, 21, Vector),
row(28846, 18, Vector),
row(28864, 17, Vector),
row(28881, 17, Vector),
row(28898, 13, Vector),
row(28898, 17, Vector),
row(28915, 17, Vector),
row(28915, 21, Vector),
row(28936, 18, Vector),
row(28954, 13, Vector),
row(28954, 17, Vector),
row(28971, 17, Vector),
row(28971, 21, Vector),
row(28992, 18, Vector),
row(29010, 17, Vector),
row(29027, 17, Vector),
row(29044, 13, Vector),
row(29044, 17, Vector),
row(29061, 17, Vector),
row(29061, 21, Vector), // 2176 v_cmpx_gt_i16_e64_dpp
row(29082, 18, Vector),
row(29100, 13, Vector),
row(29100, 17, Vector),
row(29117, 17, Vector),
row(29117, 21, Vector),
row(29138, 18, Vector),
row(29156, 17, Vector),
row(29173, 17, Vector),
row(29190, 13, Vector),
row(29190, 17, Vector),
row(29207, 17, Vector),
row(29207, 21, Vector),
row(29228, 18, Vector),
row(29246, 13, Vector),
row(29246, 17, Vector),
row(29263, 17, Vector),
row(29263, 21, Vector),
row(29284, 18, Vector),
row(29302, 17, Vector),
row(29319, 17, Vector),
row(29336, 13, Vector),
row(29336, 17, Vector),
row(29353, 17, Vector),
row(29353, 21, Vector),
row(29374, 18, Vector),
row(29392, 13, Vector),
row(29392, 17, Vector),
row(29409, 17, Vector),
row(29409, 21, Vector),
row(29430, 18, Vector),
row(29448, 17, Vector),
row(29465, 17, Vector), // 2208 v_cmpx_le_f64_e64
row(29482, 13, Vector),
row(29482, 17, Vector),
row(29499, 17, Vector),
row(29499, 21, Vector),
row(29520, 18, Vector),
row(29538, 13, Vector),
row(29538, 17, Vector),
row(29555, 17, Vector),
row(29555, 21, Vector),
row(29576, 18, Vector),
row(29594, 17, Vector),
row(29611, 17, Vector),
row(29628, 13, Vector),
row(29628, 17, Vector),
row(29645, 17, Vector),
row(29645, 21, Vector),
row(29666, 18, Vector),
row(29684, 13, Vector),
row(29684, 17, Vector),
row(29701, 17, Vector),
row(29701, 21, Vector),
row(29722, 18, Vector),
row(29740, 17, Vector),
row(29757, 17, Vector),
row(29774, 13, Vector),
row(29774, 17, Vector),
row(29791, 17, Vector),
row(29791, 21, Vector),
row(29812, 18, Vector),
row(29830, 13, Vector),
row(29830, 17, Vector),
row(29847, 17, Vector), // 2240 v_cmpx_lg_f32_e64
row(29847, 21, Vector),
row(29868, 18, Vector),
row(29886, 17, Vector),
row(29903, 17, Vector),
row(29920, 13, Vector),
row(29920, 17, Vector),
row(29937, 17, Vector),
row(29937, 21, Vector),
row(29958, 18, Vector),
row(29976, 13, Vector),
row(29976, 17, Vector),
row(29993, 17, Vector),
row(29993, 21, Vector),
row(30014, 18, Vector),
row(30032, 17, Vector),
row(30049, 17, Vector),
row(30066, 13, Vector),
row(30066, 17, Vector),
row(30083, 17, Vector),
row(30083, 21, Vector),
row(30104, 18, Vector),
row(30122, 13, Vector),
row(30122, 17, Vector),
row(30139, 17, Vector),
row(30139, 21, Vector),
row(30160, 18, Vector),
row(30178, 17, Vector),
row(30195, 17, Vector),
row(30212, 13, Vector),
row(30212, 17, Vector),
row(30229, 17, Vector),
row(30229, 21, Vector), // 2272 v_cmpx_lt_u16_e64_dpp
row(30250, 18, Vector),
row(30268, 13, Vector),
row(30268, 17, Vector),
row(30285, 17, Vector),
row(30285, 21, Vector),
row(30306, 18, Vector),
row(30324, 17, Vector),
row(30341, 17, Vector),
row(30358, 13, Vector),
row(30358, 17, Vector),
row(30375, 17, Vector),
row(30375, 21, Vector),
row(30396, 18, Vector),
row(30414, 13, Vector),
row(30414, 17, Vector),
row(30431, 17, Vector),
row(30431, 21, Vector),
row(30452, 18, Vector),
row(30470, 17, Vector),
row(30487, 17, Vector),
row(30504, 13, Vector),
row(30504, 17, Vector),
row(30521, 17, Vector),
row(30521, 21, Vector),
row(30542, 18, Vector),
row(30560, 13, Vector),
row(30560, 17, Vector),
row(30577, 17, Vector),
row(30577, 21, Vector),
row(30598, 18, Vector),
row(30616, 17, Vector),
row(30633, 17, Vector), // 2304 v_cmpx_ne_u64_e64
row(30650, 14, Vector),
row(30650, 18, Vector),
row(30668, 18, Vector),
row(30668, 22, Vector),
row(30690, 19, Vector),
row(30709, 14, Vector),
row(30709, 18, Vector),
row(30727, 18, Vector),
row(30727, 22, Vector),
row(30749, 19, Vector),
row(30768, 18, Vector),
row(30786, 18, Vector),
row(30804, 14, Vector),
row(30804, 18, Vector),
row(30822, 18, Vector),
row(30822, 22, Vector),
row(30844, 19, Vector),
row(30863, 14, Vector),
row(30863, 18, Vector),
row(30881, 18, Vector),
row(30881, 22, Vector),
row(30903, 19, Vector),
row(30922, 18, Vector),
row(30940, 18, Vector),
row(30958, 14, Vector),
row(30958, 18, Vector),
row(30976, 18, Vector),
row(30976, 22, Vector),
row(30998, 19, Vector),
row(31017, 14, Vector),
row(31017, 18, Vector),
row(31035, 18, Vector), // 2336 v_cmpx_ngt_f32_e64
row(31035, 22, Vector),
row(31057, 19, Vector),
row(31076, 18, Vector),
row(31094, 18, Vector),
row(31112, 14, Vector),
row(31112, 18, Vector),
row(31130, 18, Vector),
row(31130, 22, Vector),
row(31152, 19, Vector),
row(31171, 14, Vector),
row(31171, 18, Vector),
row(31189, 18, Vector),
row(31189, 22, Vector),
row(31211, 19, Vector),
row(31230, 18, Vector),
row(31248, 18, Vector),
row(31266, 14, Vector),
row(31266, 18, Vector),
row(31284, 18, Vector),
row(31284, 22, Vector),
row(31306, 19, Vector),
row(31325, 14, Vector),
row(31325, 18, Vector),
row(31343, 18, Vector),
row(31343, 22, Vector),
row(31365, 19, Vector),
row(31384, 18, Vector),
row(31402, 18, Vector),
row(31420, 14, Vector),
row(31420, 18, Vector),
row(31438, 18, Vector),
row(31438, 22, Vector), // 2368 v_cmpx_nlt_f16_e64_dpp
row(31460, 19, Vector),
row(31479, 14, Vector),
row(31479, 18, Vector),
row(31497, 18, Vector),
row(31497, 22, Vector),
row(31519, 19, Vector),
row(31538, 18, Vector),
row(31556, 18, Vector),
row(31574, 12, Vector),
row(31574, 16, Vector),
row(31590, 16, Vector),
row(31590, 20, Vector),
row(31610, 17, Vector),
row(31627, 12, Vector),
row(31627, 16, Vector),
row(31643, 16, Vector),
row(31643, 20, Vector),
row(31663, 17, Vector),
row(31680, 16, Vector),
row(31696, 16, Vector),
row(31712, 12, Vector),
row(31712, 16, Vector),
row(31728, 16, Vector),
row(31728, 20, Vector),
row(31748, 12, Vector),
row(31748, 16, Vector),
row(31764, 16, Vector),
row(31764, 20, Vector),
row(31784, 16, Vector),
row(31800, 16, Vector),
row(31816, 12, Vector),
row(31816, 16, Vector), // 2400 v_cmpx_t_i16_e32
row(31832, 16, Vector),
row(31848, 17, Vector),
row(31865, 12, Vector),
row(31865, 16, Vector),
row(31881, 16, Vector),
row(31881, 20, Vector),
row(31901, 17, Vector),
row(31918, 16, Vector),
row(31934, 16, Vector),
row(31950, 12, Vector),
row(31950, 16, Vector),
row(31966, 16, Vector),
row(31982, 17, Vector),
row(31999, 12, Vector),
row(31999, 16, Vector),
row(32015, 16, Vector),
row(32015, 20, Vector),
row(32035, 17, Vector),
row(32052, 16, Vector),
row(32068, 16, Vector),
row(32084, 14, Vector),
row(32084, 18, Vector),
row(32102, 18, Vector),
row(32120, 19, Vector),
row(32139, 14, Vector),
row(32139, 18, Vector),
row(32157, 18, Vector),
row(32175, 19, Vector),
row(32194, 18, Vector),
row(32212, 18, Vector),
row(32230, 12, Vector),
row(32230, 16, Vector), // 2432 v_cmpx_u_f16_e32
row(32246, 16, Vector),
row(32246, 20, Vector),
row(32266, 17, Vector),
row(32283, 12, Vector),
row(32283, 16, Vector),
row(32299, 16, Vector),
row(32299, 20, Vector),
row(32319, 17, Vector),
row(32336, 16, Vector),
row(32352, 16, Vector),
row(32368, 13, Vector),
row(32368, 21, Vector),
row(32389, 17, Vector),
row(32406, 17, Vector),
row(32423, 17, Vector),
row(32423, 21, Vector),
row(32444, 18, Vector),
row(32462, 14, Vector),
row(32476, 14, Vector),
row(32490, 14, Vector),
row(32490, 18, Vector),
row(32508, 13, Vector),
row(32521, 13, Vector),
row(32534, 13, Vector),
row(32534, 17, Vector),
row(32551, 14, Vector),
row(32565, 13, Vector),
row(32578, 13, Vector),
row(32591, 13, Vector),
row(32591, 17, Vector),
row(32608, 14, Vector),
row(32622, 17, Vector), // 2464 v_ctz_i32_b32_dpp
row(32639, 17, Vector),
row(32656, 17, Vector),
row(32656, 21, Vector),
row(32677, 12, Vector),
row(32677, 20, Vector),
row(32697, 12, Vector),
row(32697, 20, Vector),
row(32717, 12, Vector),
row(32717, 20, Vector),
row(32737, 12, Vector),
row(32737, 20, Vector),
row(32757, 17, Vector),
row(32774, 17, Vector),
row(32791, 17, Vector),
row(32791, 21, Vector),
row(32812, 17, Vector),
row(32829, 17, Vector),
row(32846, 17, Vector),
row(32846, 21, Vector),
row(32867, 18, Vector),
row(32885, 17, Vector),
row(32902, 17, Vector),
row(32919, 17, Vector),
row(32919, 21, Vector),
row(32940, 17, Vector),
row(32957, 17, Vector),
row(32974, 17, Vector),
row(32974, 21, Vector),
row(32995, 18, Vector),
row(33013, 17, Vector),
row(33030, 17, Vector),
row(33047, 17, Vector), // 2496 v_cvt_f16_u16_e64
row(33047, 21, Vector),
row(33068, 18, Vector),
row(33086, 18, Vector),
row(33104, 18, Vector),
row(33122, 18, Vector),
row(33122, 22, Vector),
row(33144, 19, Vector),
row(33163, 17, Vector),
row(33180, 17, Vector),
row(33197, 17, Vector),
row(33197, 21, Vector),
row(33218, 18, Vector),
row(33236, 17, Vector),
row(33253, 17, Vector),
row(33270, 17, Vector),
row(33270, 21, Vector),
row(33291, 18, Vector),
row(33309, 17, Vector),
row(33326, 17, Vector),
row(33343, 17, Vector),
row(33343, 21, Vector),
row(33364, 17, Vector),
row(33381, 17, Vector),
row(33398, 17, Vector),
row(33398, 21, Vector),
row(33419, 18, Vector),
row(33437, 17, Vector),
row(33454, 17, Vector),
row(33471, 17, Vector),
row(33471, 21, Vector),
row(33492, 18, Vector),
row(33510, 17, Vector), // 2528 v_cvt_f32_u32_dpp
row(33527, 17, Vector),
row(33544, 17, Vector),
row(33544, 21, Vector),
row(33565, 18, Vector),
row(33583, 20, Vector),
row(33603, 20, Vector),
row(33623, 20, Vector),
row(33623, 24, Vector),
row(33647, 21, Vector),
row(33668, 20, Vector),
row(33688, 20, Vector),
row(33708, 20, Vector),
row(33708, 24, Vector),
row(33732, 21, Vector),
row(33753, 20, Vector),
row(33773, 20, Vector),
row(33793, 20, Vector),
row(33793, 24, Vector),
row(33817, 21, Vector),
row(33838, 20, Vector),
row(33858, 20, Vector),
row(33878, 20, Vector),
row(33878, 24, Vector),
row(33902, 21, Vector),
row(33923, 17, Vector),
row(33940, 17, Vector),
row(33957, 17, Vector),
row(33957, 21, Vector),
row(33978, 17, Vector),
row(33995, 17, Vector),
row(34012, 17, Vector),
row(34012, 21, Vector), // 2560 v_cvt_f64_i32_e64_dpp
row(34033, 17, Vector),
row(34050, 17, Vector),
row(34067, 17, Vector),
row(34067, 21, Vector),
row(34088, 23, Vector),
row(34111, 23, Vector),
row(34134, 23, Vector),
row(34134, 27, Vector),
row(34161, 21, Vector),
row(34182, 21, Vector),
row(34203, 21, Vector),
row(34224, 22, Vector),
row(34246, 17, Vector),
row(34263, 17, Vector),
row(34280, 17, Vector),
row(34280, 21, Vector),
row(34301, 18, Vector),
row(34319, 17, Vector),
row(34336, 17, Vector),
row(34353, 17, Vector),
row(34353, 21, Vector),
row(34374, 18, Vector),
row(34392, 17, Vector),
row(34409, 17, Vector),
row(34426, 17, Vector),
row(34426, 21, Vector),
row(34447, 17, Vector),
row(34464, 17, Vector),
row(34481, 17, Vector),
row(34481, 21, Vector),
row(34502, 25, Vector),
row(34527, 25, Vector), // 2592 v_cvt_nearest_i32_f32_e32
row(34552, 25, Vector),
row(34552, 29, Vector),
row(34581, 22, Vector),
row(34603, 22, Vector),
row(34625, 22, Vector),
row(34625, 26, Vector),
row(34651, 23, Vector),
row(34674, 22, Vector),
row(34696, 22, Vector),
row(34718, 22, Vector),
row(34718, 26, Vector),
row(34744, 23, Vector),
row(34767, 20, Vector),
row(34787, 20, Vector),
row(34807, 20, Vector),
row(34807, 24, Vector),
row(34831, 21, Vector),
row(34852, 17, Vector),
row(34852, 25, Vector),
row(34877, 16, Vector),
row(34877, 24, Vector),
row(34901, 16, Vector),
row(34901, 24, Vector),
row(34925, 16, Vector),
row(34925, 20, Vector),
row(34945, 24, Vector),
row(34969, 16, Vector),
row(34969, 24, Vector),
row(34993, 16, Vector),
row(34993, 20, Vector),
row(35013, 24, Vector),
row(35037, 20, Vector), // 2624 v_cvt_pk_f32_bf8_dpp
row(35057, 20, Vector),
row(35077, 20, Vector),
row(35097, 21, Vector),
row(35118, 20, Vector),
row(35138, 20, Vector),
row(35158, 20, Vector),
row(35178, 21, Vector),
row(35199, 16, Vector),
row(35199, 24, Vector),
row(35223, 16, Vector),
row(35223, 24, Vector),
row(35247, 16, Vector),
row(35247, 24, Vector),
row(35271, 16, Vector),
row(35271, 20, Vector),
row(35291, 20, Vector),
row(35291, 24, Vector),
row(35315, 21, Vector),
row(35315, 29, Vector),
row(35344, 21, Vector),
row(35344, 29, Vector),
row(35373, 21, Vector),
row(35373, 29, Vector),
row(35402, 21, Vector),
row(35402, 29, Vector),
row(35431, 24, Vector),
row(35455, 24, Vector),
row(35479, 24, Vector),
row(35479, 28, Vector),
row(35507, 16, Vector),
row(35507, 24, Vector),
row(35531, 16, Vector), // 2656 v_cvt_pk_u16_u32
row(35531, 20, Vector),
row(35551, 20, Vector),
row(35551, 24, Vector),
row(35575, 15, Vector),
row(35575, 23, Vector),
row(35598, 20, Vector),
row(35598, 24, Vector),
row(35622, 24, Vector),
row(35646, 20, Vector),
row(35666, 20, Vector),
row(35666, 24, Vector),
row(35690, 24, Vector),
row(35714, 20, Vector),
row(35734, 20, Vector),
row(35734, 24, Vector),
row(35758, 24, Vector),
row(35782, 19, Vector),
row(35782, 23, Vector),
row(35805, 23, Vector),
row(35828, 23, Vector),
row(35851, 24, Vector),
row(35875, 21, Vector),
row(35896, 21, Vector),
row(35917, 21, Vector),
row(35938, 22, Vector),
row(35960, 25, Vector),
row(35985, 25, Vector),
row(36010, 24, Vector),
row(36034, 24, Vector),
row(36058, 24, Vector),
row(36082, 24, Vector),
row(36106, 24, Vector), // 2688 v_cvt_scale_pk8_bf16_bf8
row(36130, 24, Vector),
row(36154, 24, Vector),
row(36178, 23, Vector),
row(36201, 23, Vector),
row(36224, 23, Vector),
row(36247, 23, Vector),
row(36270, 23, Vector),
row(36293, 23, Vector),
row(36316, 29, Vector),
row(36345, 29, Vector),
row(36374, 22, Vector),
row(36396, 22, Vector),
row(36418, 22, Vector),
row(36440, 22, Vector),
row(36462, 28, Vector),
row(36490, 27, Vector),
row(36517, 27, Vector),
row(36544, 28, Vector),
row(36572, 27, Vector),
row(36599, 27, Vector),
row(36626, 28, Vector),
row(36654, 28, Vector),
row(36682, 28, Vector),
row(36710, 27, Vector),
row(36737, 27, Vector),
row(36764, 27, Vector),
row(36791, 27, Vector),
row(36818, 27, Vector),
row(36845, 28, Vector),
row(36873, 27, Vector),
row(36900, 27, Vector),
row(36927, 26, Vector), // 2720 v_cvt_scalef32_pk8_bf8_f16
row(36953, 26, Vector),
row(36979, 27, Vector),
row(37006, 26, Vector),
row(37032, 26, Vector),
row(37058, 27, Vector),
row(37085, 26, Vector),
row(37111, 26, Vector),
row(37137, 26, Vector),
row(37163, 26, Vector),
row(37189, 26, Vector),
row(37215, 26, Vector),
row(37241, 25, Vector),
row(37266, 25, Vector),
row(37291, 25, Vector),
row(37316, 25, Vector),
row(37341, 25, Vector),
row(37366, 25, Vector),
row(37391, 25, Vector),
row(37416, 25, Vector),
row(37441, 26, Vector),
row(37467, 25, Vector),
row(37492, 25, Vector),
row(37517, 26, Vector),
row(37543, 25, Vector),
row(37568, 25, Vector),
row(37593, 26, Vector),
row(37619, 25, Vector),
row(37644, 25, Vector),
row(37669, 26, Vector),
row(37695, 25, Vector),
row(37720, 25, Vector),
row(37745, 31, Vector), // 2752 v_cvt_scalef32_sr_pk16_bf6_bf16
row(37776, 30, Vector),
row(37806, 30, Vector),
row(37836, 31, Vector),
row(37867, 30, Vector),
row(37897, 30, Vector),
row(37927, 31, Vector),
row(37958, 30, Vector),
row(37988, 30, Vector),
row(38018, 31, Vector),
row(38049, 30, Vector),
row(38079, 30, Vector),
row(38109, 30, Vector),
row(38139, 29, Vector),
row(38168, 29, Vector),
row(38197, 30, Vector),
row(38227, 29, Vector),
row(38256, 29, Vector),
row(38285, 30, Vector),
row(38315, 29, Vector),
row(38344, 29, Vector),
row(38373, 29, Vector),
row(38402, 28, Vector),
row(38430, 28, Vector),
row(38458, 17, Vector),
row(38475, 16, Vector),
row(38475, 24, Vector),
row(38499, 16, Vector),
row(38499, 24, Vector),
row(38523, 16, Vector),
row(38539, 16, Vector),
row(38539, 24, Vector),
row(38563, 16, Vector), // 2784 v_cvt_sr_fp8_f32
row(38563, 24, Vector),
row(38587, 20, Vector),
row(38587, 28, Vector),
row(38615, 19, Vector),
row(38615, 27, Vector),
row(38642, 17, Vector),
row(38659, 17, Vector),
row(38676, 17, Vector),
row(38676, 21, Vector),
row(38697, 18, Vector),
row(38715, 17, Vector),
row(38732, 17, Vector),
row(38749, 17, Vector),
row(38749, 21, Vector),
row(38770, 18, Vector),
row(38788, 17, Vector),
row(38805, 17, Vector),
row(38822, 17, Vector),
row(38822, 21, Vector),
row(38843, 17, Vector),
row(38860, 17, Vector),
row(38877, 17, Vector),
row(38877, 21, Vector),
row(38898, 15, Vector),
row(38898, 23, Vector),
row(38921, 15, Vector),
row(38936, 15, Vector),
row(38936, 23, Vector),
row(38959, 22, Vector),
row(38981, 14, Vector),
row(38995, 14, Vector),
row(38995, 22, Vector), // 2816 v_div_fmas_f64_e64_dpp
row(39017, 15, Vector),
row(39032, 15, Vector),
row(39032, 23, Vector),
row(39055, 16, Vector),
row(39055, 24, Vector),
row(39079, 14, Vector),
row(39079, 22, Vector),
row(39101, 15, Vector),
row(39101, 23, Vector),
row(39124, 14, Vector),
row(39124, 22, Vector),
row(39146, 14, Vector),
row(39160, 14, Vector),
row(39174, 17, Vector),
row(39174, 21, Vector),
row(39195, 20, Vector),
row(39215, 20, Vector),
row(39235, 20, Vector),
row(39255, 15, Vector),
row(39255, 19, Vector),
row(39274, 19, Vector),
row(39293, 19, Vector),
row(39312, 19, Vector),
row(39331, 19, Vector),
row(39350, 19, Vector),
row(39369, 18, Vector),
row(39369, 26, Vector),
row(39395, 18, Vector),
row(39395, 26, Vector),
row(39421, 18, Vector),
row(39421, 26, Vector),
row(39447, 18, Vector), // 2848 v_dot4_f32_fp8_fp8
row(39447, 26, Vector),
row(39473, 13, Vector),
row(39486, 14, Vector),
row(39500, 13, Vector),
row(39513, 14, Vector),
row(39513, 18, Vector),
row(39531, 18, Vector),
row(39549, 18, Vector),
row(39567, 13, Vector),
row(39580, 14, Vector),
row(39594, 13, Vector),
row(39607, 18, Vector),
row(39625, 18, Vector),
row(39643, 18, Vector),
row(39661, 14, Vector),
row(39675, 14, Vector),
row(39689, 17, Vector),
row(39706, 14, Vector),
row(39720, 18, Vector),
row(39738, 17, Vector),
row(39755, 18, Vector),
row(39773, 23, Vector),
row(39796, 22, Vector),
row(39818, 14, Vector),
row(39832, 14, Vector),
row(39846, 16, Vector),
row(39862, 15, Vector),
row(39877, 16, Vector),
row(39893, 18, Vector),
row(39911, 18, Vector),
row(39929, 14, Vector),
row(39943, 14, Vector), // 2880 v_dual_max_i32
row(39957, 18, Vector),
row(39975, 18, Vector),
row(39993, 14, Vector),
row(40007, 14, Vector),
row(40021, 18, Vector),
row(40039, 18, Vector),
row(40057, 14, Vector),
row(40071, 23, Vector),
row(40094, 14, Vector),
row(40108, 14, Vector),
row(40122, 14, Vector),
row(40136, 17, Vector),
row(40153, 17, Vector),
row(40170, 14, Vector),
row(40184, 14, Vector),
row(40198, 14, Vector),
row(40198, 18, Vector),
row(40216, 13, Vector),
row(40229, 13, Vector),
row(40242, 13, Vector),
row(40242, 17, Vector),
row(40259, 14, Vector),
row(40273, 13, Vector),
row(40286, 13, Vector),
row(40299, 13, Vector),
row(40299, 17, Vector),
row(40316, 14, Vector),
row(40330, 20, Vector),
row(40350, 20, Vector),
row(40370, 20, Vector),
row(40390, 21, Vector),
row(40411, 14, Vector), // 2912 v_ffbh_i32_dpp
row(40425, 14, Vector),
row(40439, 14, Vector),
row(40453, 15, Vector),
row(40468, 14, Vector),
row(40482, 14, Vector),
row(40496, 14, Vector),
row(40510, 15, Vector),
row(40525, 14, Vector),
row(40539, 14, Vector),
row(40553, 14, Vector),
row(40567, 15, Vector),
row(40582, 15, Vector),
row(40597, 15, Vector),
row(40612, 15, Vector),
row(40612, 19, Vector),
row(40631, 16, Vector),
row(40647, 15, Vector),
row(40662, 15, Vector),
row(40677, 15, Vector),
row(40677, 19, Vector),
row(40696, 16, Vector),
row(40712, 15, Vector),
row(40727, 15, Vector),
row(40742, 15, Vector),
row(40742, 19, Vector),
row(40761, 18, Vector),
row(40779, 9, Vector),
row(40779, 17, Vector),
row(40796, 9, Vector),
row(40796, 17, Vector),
row(40813, 9, Vector),
row(40813, 17, Vector), // 2944 v_fma_f64_e64_dpp
row(40830, 16, Vector),
row(40846, 16, Vector),
row(40862, 13, Vector),
row(40862, 18, Vector),
row(40862, 26, Vector),
row(40888, 21, Vector),
row(40909, 16, Vector),
row(40909, 24, Vector),
row(40933, 15, Vector),
row(40933, 23, Vector),
row(40956, 16, Vector),
row(40956, 24, Vector),
row(40980, 15, Vector),
row(40980, 23, Vector),
row(41003, 11, Vector),
row(41014, 11, Vector),
row(41025, 11, Vector),
row(41036, 23, Vector),
row(41059, 23, Vector),
row(41082, 14, Vector),
row(41096, 14, Vector),
row(41110, 14, Vector),
row(41110, 18, Vector),
row(41128, 14, Vector),
row(41142, 14, Vector),
row(41156, 14, Vector),
row(41156, 18, Vector),
row(41174, 15, Vector),
row(41189, 14, Vector),
row(41203, 14, Vector),
row(41217, 14, Vector),
row(41217, 18, Vector), // 2976 v_fmac_f64_e64_dpp
row(41235, 21, Vector),
row(41256, 21, Vector),
row(41277, 11, Vector),
row(41288, 11, Vector),
row(41299, 11, Vector),
row(41310, 15, Vector),
row(41325, 15, Vector),
row(41340, 15, Vector),
row(41340, 19, Vector),
row(41359, 16, Vector),
row(41375, 15, Vector),
row(41390, 15, Vector),
row(41405, 15, Vector),
row(41405, 19, Vector),
row(41424, 16, Vector),
row(41440, 15, Vector),
row(41455, 15, Vector),
row(41470, 15, Vector),
row(41470, 19, Vector),
row(41489, 23, Vector),
row(41512, 23, Vector),
row(41535, 23, Vector),
row(41535, 27, Vector),
row(41562, 24, Vector),
row(41586, 23, Vector),
row(41609, 23, Vector),
row(41632, 23, Vector),
row(41632, 27, Vector),
row(41659, 24, Vector),
row(41683, 23, Vector),
row(41706, 23, Vector),
row(41729, 23, Vector), // 3008 v_frexp_exp_i32_f64_e64
row(41729, 27, Vector),
row(41756, 20, Vector),
row(41776, 20, Vector),
row(41796, 20, Vector),
row(41796, 24, Vector),
row(41820, 21, Vector),
row(41841, 20, Vector),
row(41861, 20, Vector),
row(41881, 20, Vector),
row(41881, 24, Vector),
row(41905, 21, Vector),
row(41926, 20, Vector),
row(41946, 20, Vector),
row(41966, 20, Vector),
row(41966, 24, Vector),
row(41990, 9, Vector),
row(41999, 16, Vector),
row(41999, 20, Vector),
row(42019, 20, Vector),
row(42039, 20, Vector),
row(42059, 16, Vector),
row(42075, 24, Vector),
row(42099, 15, Vector),
row(42099, 19, Vector),
row(42118, 19, Vector),
row(42137, 17, Vector),
row(42154, 17, Vector),
row(42171, 15, Vector),
row(42171, 19, Vector),
row(42190, 15, Vector),
row(42190, 19, Vector),
row(42209, 19, Vector), // 3040 v_interp_p2_f32_e64
row(42228, 22, Vector),
row(42250, 23, Vector),
row(42273, 15, Vector),
row(42288, 15, Vector),
row(42303, 15, Vector),
row(42303, 19, Vector),
row(42322, 16, Vector),
row(42338, 11, Vector),
row(42338, 15, Vector),
row(42353, 15, Vector),
row(42353, 19, Vector),
row(42372, 11, Vector),
row(42372, 19, Vector),
row(42391, 9, Vector),
row(42391, 17, Vector),
row(42408, 14, Vector),
row(42422, 14, Vector),
row(42436, 14, Vector),
row(42436, 18, Vector),
row(42454, 19, Vector),
row(42473, 19, Vector),
row(42492, 13, Vector),
row(42505, 13, Vector),
row(42518, 13, Vector),
row(42518, 17, Vector),
row(42535, 14, Vector),
row(42549, 13, Vector),
row(42562, 13, Vector),
row(42575, 13, Vector),
row(42575, 17, Vector),
row(42592, 14, Vector),
row(42606, 20, Vector), // 3072 v_log_legacy_f32_dpp
row(42626, 20, Vector),
row(42646, 20, Vector),
row(42666, 21, Vector),
row(42687, 14, Vector),
row(42687, 22, Vector),
row(42709, 14, Vector),
row(42709, 22, Vector),
row(42731, 14, Vector),
row(42745, 14, Vector),
row(42759, 10, Vector),
row(42769, 13, Vector),
row(42769, 21, Vector),
row(42790, 13, Vector),
row(42790, 17, Vector),
row(42807, 17, Vector),
row(42824, 17, Vector),
row(42824, 21, Vector),
row(42845, 18, Vector),
row(42863, 17, Vector),
row(42880, 17, Vector),
row(42897, 17, Vector),
row(42897, 21, Vector),
row(42918, 18, Vector),
row(42936, 13, Vector),
row(42936, 17, Vector),
row(42953, 17, Vector),
row(42970, 17, Vector),
row(42970, 21, Vector),
row(42991, 14, Vector),
row(43005, 14, Vector),
row(43019, 10, Vector),
row(43029, 13, Vector), // 3104 v_lshrrev_b16
row(43029, 17, Vector),
row(43046, 17, Vector),
row(43063, 17, Vector),
row(43063, 21, Vector),
row(43084, 18, Vector),
row(43102, 17, Vector),
row(43119, 17, Vector),
row(43136, 17, Vector),
row(43136, 21, Vector),
row(43157, 18, Vector),
row(43175, 13, Vector),
row(43175, 21, Vector),
row(43196, 13, Vector),
row(43209, 13, Vector),
row(43222, 13, Vector),
row(43235, 14, Vector),
row(43249, 13, Vector),
row(43262, 13, Vector),
row(43275, 13, Vector),
row(43288, 14, Vector),
row(43302, 20, Vector),
row(43322, 20, Vector),
row(43342, 16, Vector),
row(43342, 24, Vector),
row(43366, 16, Vector),
row(43366, 24, Vector),
row(43390, 9, Vector),
row(43399, 9, Vector),
row(43408, 9, Vector),
row(43408, 17, Vector),
row(43425, 13, Vector),
row(43425, 21, Vector), // 3136 v_mad_i32_i16_e64_dpp
row(43446, 13, Vector),
row(43446, 21, Vector),
row(43467, 13, Vector),
row(43480, 16, Vector),
row(43496, 16, Vector),
row(43512, 16, Vector),
row(43528, 16, Vector),
row(43544, 13, Vector),
row(43557, 15, Vector),
row(43572, 15, Vector),
row(43587, 16, Vector),
row(43587, 24, Vector),
row(43611, 16, Vector),
row(43611, 24, Vector),
row(43635, 9, Vector),
row(43635, 17, Vector),
row(43652, 9, Vector),
row(43652, 17, Vector),
row(43669, 13, Vector),
row(43669, 21, Vector),
row(43690, 13, Vector),
row(43690, 21, Vector),
row(43711, 13, Vector),
row(43724, 11, Vector),
row(43735, 11, Vector),
row(43746, 11, Vector),
row(43757, 11, Vector),
row(43768, 10, Vector),
row(43768, 18, Vector),
row(43786, 10, Vector),
row(43786, 18, Vector),
row(43804, 10, Vector), // 3168 v_max3_i16
row(43804, 18, Vector),
row(43822, 10, Vector),
row(43822, 18, Vector),
row(43840, 14, Vector),
row(43840, 22, Vector),
row(43862, 14, Vector),
row(43862, 22, Vector),
row(43884, 10, Vector),
row(43884, 18, Vector),
row(43902, 10, Vector),
row(43902, 18, Vector),
row(43920, 13, Vector),
row(43933, 13, Vector),
row(43946, 13, Vector),
row(43946, 17, Vector),
row(43963, 14, Vector),
row(43977, 13, Vector),
row(43990, 13, Vector),
row(44003, 13, Vector),
row(44003, 17, Vector),
row(44020, 14, Vector),
row(44034, 9, Vector),
row(44043, 9, Vector),
row(44043, 13, Vector),
row(44056, 13, Vector),
row(44069, 13, Vector),
row(44069, 17, Vector),
row(44086, 14, Vector),
row(44100, 13, Vector),
row(44113, 13, Vector),
row(44126, 13, Vector),
row(44126, 17, Vector), // 3200 v_max_i32_e64_dpp
row(44143, 14, Vector),
row(44157, 9, Vector),
row(44157, 17, Vector),
row(44174, 20, Vector),
row(44194, 20, Vector),
row(44214, 17, Vector),
row(44231, 17, Vector),
row(44248, 17, Vector),
row(44248, 21, Vector),
row(44269, 17, Vector),
row(44286, 17, Vector),
row(44303, 17, Vector),
row(44303, 21, Vector),
row(44324, 17, Vector),
row(44341, 17, Vector),
row(44358, 17, Vector),
row(44358, 21, Vector),
row(44379, 9, Vector),
row(44379, 13, Vector),
row(44392, 13, Vector),
row(44405, 13, Vector),
row(44405, 17, Vector),
row(44422, 14, Vector),
row(44436, 13, Vector),
row(44449, 13, Vector),
row(44462, 13, Vector),
row(44462, 17, Vector),
row(44479, 14, Vector),
row(44493, 9, Vector),
row(44493, 17, Vector),
row(44510, 14, Vector),
row(44510, 22, Vector), // 3232 v_maximum3_f16_e64_dpp
row(44532, 14, Vector),
row(44532, 22, Vector),
row(44554, 13, Vector),
row(44554, 21, Vector),
row(44575, 13, Vector),
row(44575, 21, Vector),
row(44596, 13, Vector),
row(44596, 21, Vector),
row(44617, 20, Vector),
row(44617, 28, Vector),
row(44645, 20, Vector),
row(44645, 28, Vector),
row(44673, 12, Vector),
row(44673, 20, Vector),
row(44693, 12, Vector),
row(44693, 20, Vector),
row(44713, 12, Vector),
row(44713, 20, Vector),
row(44733, 16, Vector),
row(44733, 24, Vector),
row(44757, 16, Vector),
row(44757, 24, Vector),
row(44781, 12, Vector),
row(44781, 20, Vector),
row(44801, 18, Vector),
row(44801, 22, Vector),
row(44823, 22, Vector),
row(44823, 26, Vector),
row(44849, 18, Vector),
row(44849, 22, Vector),
row(44871, 22, Vector),
row(44871, 26, Vector), // 3264 v_mbcnt_lo_u32_b32_e64_dpp
row(44897, 10, Vector),
row(44897, 18, Vector),
row(44915, 10, Vector),
row(44915, 18, Vector),
row(44933, 10, Vector),
row(44933, 18, Vector),
row(44951, 10, Vector),
row(44951, 18, Vector),
row(44969, 14, Vector),
row(44969, 22, Vector),
row(44991, 14, Vector),
row(44991, 22, Vector),
row(45013, 10, Vector),
row(45013, 18, Vector),
row(45031, 10, Vector),
row(45031, 18, Vector),
row(45049, 27, Matrix),
row(45076, 24, Matrix),
row(45100, 23, Matrix),
row(45123, 26, Matrix),
row(45149, 22, Matrix),
row(45171, 25, Matrix),
row(45196, 21, Matrix),
row(45217, 22, Matrix),
row(45239, 24, Matrix),
row(45263, 27, Matrix),
row(45290, 27, Matrix),
row(45317, 23, Matrix),
row(45340, 27, Matrix),
row(45367, 27, Matrix),
row(45394, 26, Matrix),
row(45420, 25, Matrix), // 3296 v_mfma_f32_16x16x4_4b_f16
row(45445, 22, Matrix),
row(45467, 25, Matrix),
row(45492, 21, Matrix),
row(45513, 21, Matrix),
row(45534, 23, Matrix),
row(45557, 22, Matrix),
row(45579, 24, Matrix),
row(45603, 27, Matrix),
row(45630, 27, Matrix),
row(45657, 23, Matrix),
row(45680, 27, Matrix),
row(45707, 27, Matrix),
row(45734, 25, Matrix),
row(45759, 21, Matrix),
row(45780, 22, Matrix),
row(45802, 22, Matrix),
row(45824, 21, Matrix),
row(45845, 26, Matrix),
row(45871, 25, Matrix),
row(45896, 23, Matrix),
row(45919, 22, Matrix),
row(45919, 25, Matrix),
row(45944, 21, Matrix),
row(45965, 26, Matrix),
row(45991, 23, Matrix),
row(46014, 22, Matrix),
row(46036, 25, Matrix),
row(46061, 21, Matrix),
row(46082, 24, Matrix),
row(46106, 19, Matrix),
row(46125, 20, Matrix),
row(46145, 25, Matrix), // 3328 v_mfma_f32_4x4x4_16b_bf16
row(46170, 24, Matrix),
row(46194, 23, Matrix),
row(46217, 19, Matrix),
row(46236, 22, Matrix),
row(46258, 21, Matrix),
row(46279, 23, Matrix),
row(46302, 19, Matrix),
row(46321, 21, Matrix),
row(46342, 22, Matrix),
row(46364, 24, Matrix),
row(46388, 20, Matrix),
row(46408, 22, Matrix),
row(46430, 22, Matrix),
row(46452, 22, Matrix),
row(46474, 24, Matrix),
row(46498, 20, Matrix),
row(46518, 20, Matrix),
row(46538, 23, Matrix),
row(46561, 18, Matrix),
row(46579, 19, Vector),
row(46598, 33, Matrix),
row(46631, 32, Matrix),
row(46663, 10, Vector),
row(46663, 18, Vector),
row(46681, 10, Vector),
row(46681, 18, Vector),
row(46699, 10, Vector),
row(46699, 18, Vector),
row(46717, 10, Vector),
row(46717, 18, Vector),
row(46735, 14, Vector),
row(46735, 22, Vector), // 3360 v_min3_num_f16_e64_dpp
row(46757, 14, Vector),
row(46757, 22, Vector),
row(46779, 10, Vector),
row(46779, 18, Vector),
row(46797, 10, Vector),
row(46797, 18, Vector),
row(46815, 13, Vector),
row(46828, 13, Vector),
row(46841, 13, Vector),
row(46841, 17, Vector),
row(46858, 14, Vector),
row(46872, 13, Vector),
row(46885, 13, Vector),
row(46898, 13, Vector),
row(46898, 17, Vector),
row(46915, 14, Vector),
row(46929, 9, Vector),
row(46938, 9, Vector),
row(46938, 13, Vector),
row(46951, 13, Vector),
row(46964, 13, Vector),
row(46964, 17, Vector),
row(46981, 14, Vector),
row(46995, 13, Vector),
row(47008, 13, Vector),
row(47021, 13, Vector),
row(47021, 17, Vector),
row(47038, 14, Vector),
row(47052, 9, Vector),
row(47052, 17, Vector),
row(47069, 20, Vector),
row(47089, 20, Vector), // 3392 v_min_legacy_f32_e64
row(47109, 17, Vector),
row(47126, 17, Vector),
row(47143, 17, Vector),
row(47143, 21, Vector),
row(47164, 17, Vector),
row(47181, 17, Vector),
row(47198, 17, Vector),
row(47198, 21, Vector),
row(47219, 17, Vector),
row(47236, 17, Vector),
row(47253, 17, Vector),
row(47253, 21, Vector),
row(47274, 9, Vector),
row(47274, 13, Vector),
row(47287, 13, Vector),
row(47300, 13, Vector),
row(47300, 17, Vector),
row(47317, 14, Vector),
row(47331, 13, Vector),
row(47344, 13, Vector),
row(47357, 13, Vector),
row(47357, 17, Vector),
row(47374, 14, Vector),
row(47388, 9, Vector),
row(47388, 17, Vector),
row(47405, 14, Vector),
row(47405, 22, Vector),
row(47427, 14, Vector),
row(47427, 22, Vector),
row(47449, 13, Vector),
row(47449, 21, Vector),
row(47470, 13, Vector), // 3424 v_minimum_f32
row(47470, 21, Vector),
row(47491, 13, Vector),
row(47491, 21, Vector),
row(47512, 20, Vector),
row(47512, 28, Vector),
row(47540, 20, Vector),
row(47540, 28, Vector),
row(47568, 12, Vector),
row(47568, 20, Vector),
row(47588, 12, Vector),
row(47588, 20, Vector),
row(47608, 12, Vector),
row(47608, 20, Vector),
row(47628, 16, Vector),
row(47628, 24, Vector),
row(47652, 16, Vector),
row(47652, 24, Vector),
row(47676, 12, Vector),
row(47676, 20, Vector),
row(47696, 13, Vector),
row(47709, 13, Vector),
row(47722, 13, Vector),
row(47722, 17, Vector),
row(47739, 13, Vector),
row(47752, 13, Vector),
row(47765, 13, Vector),
row(47765, 17, Vector),
row(47782, 14, Vector),
row(47796, 13, Vector),
row(47809, 13, Vector),
row(47822, 13, Vector),
row(47822, 17, Vector), // 3456 v_mov_b64_e64_dpp
row(47839, 17, Vector),
row(47856, 17, Vector),
row(47873, 17, Vector),
row(47873, 21, Vector),
row(47894, 18, Vector),
row(47912, 17, Vector),
row(47929, 17, Vector),
row(47946, 17, Vector),
row(47946, 21, Vector),
row(47967, 18, Vector),
row(47985, 20, Vector),
row(48005, 20, Vector),
row(48025, 20, Vector),
row(48025, 24, Vector),
row(48049, 21, Vector),
row(48070, 18, Vector),
row(48088, 18, Vector),
row(48106, 18, Vector),
row(48106, 22, Vector),
row(48128, 19, Vector),
row(48147, 17, Vector),
row(48164, 14, Vector),
row(48178, 9, Vector),
row(48178, 17, Vector),
row(48195, 22, Vector),
row(48217, 22, Vector),
row(48239, 22, Vector),
row(48239, 26, Vector),
row(48265, 13, Vector),
row(48278, 13, Vector),
row(48291, 13, Vector),
row(48291, 17, Vector), // 3488 v_mul_f16_e64_dpp
row(48308, 14, Vector),
row(48322, 13, Vector),
row(48335, 13, Vector),
row(48348, 13, Vector),
row(48348, 17, Vector),
row(48365, 14, Vector),
row(48379, 9, Vector),
row(48379, 13, Vector),
row(48392, 13, Vector),
row(48405, 13, Vector),
row(48405, 17, Vector),
row(48422, 12, Vector),
row(48422, 20, Vector),
row(48442, 20, Vector),
row(48462, 20, Vector),
row(48482, 20, Vector),
row(48482, 24, Vector),
row(48506, 21, Vector),
row(48527, 12, Vector),
row(48527, 20, Vector),
row(48547, 20, Vector),
row(48567, 20, Vector),
row(48587, 20, Vector),
row(48587, 24, Vector),
row(48611, 21, Vector),
row(48632, 17, Vector),
row(48649, 17, Vector),
row(48666, 17, Vector),
row(48666, 21, Vector),
row(48687, 18, Vector),
row(48705, 16, Vector),
row(48705, 20, Vector), // 3520 v_mul_legacy_f32_dpp
row(48725, 20, Vector),
row(48745, 20, Vector),
row(48765, 21, Vector),
row(48786, 12, Vector),
row(48798, 12, Vector),
row(48798, 16, Vector),
row(48814, 16, Vector),
row(48830, 16, Vector),
row(48830, 20, Vector),
row(48850, 17, Vector),
row(48867, 12, Vector),
row(48867, 20, Vector),
row(48887, 17, Vector),
row(48904, 17, Vector),
row(48921, 17, Vector),
row(48921, 21, Vector),
row(48942, 18, Vector),
row(48960, 13, Vector),
row(48973, 13, Vector),
row(48986, 12, Vector),
row(48986, 20, Vector),
row(49006, 5, Vector),
row(49011, 13, Vector),
row(49024, 13, Vector),
row(49037, 13, Vector),
row(49037, 17, Vector),
row(49054, 13, Vector),
row(49067, 13, Vector),
row(49080, 13, Vector),
row(49080, 17, Vector),
row(49097, 14, Vector),
row(49111, 9, Vector), // 3552 v_or3_b32
row(49111, 17, Vector),
row(49128, 8, Vector),
row(49128, 16, Vector),
row(49144, 12, Vector),
row(49156, 12, Vector),
row(49168, 12, Vector),
row(49168, 16, Vector),
row(49184, 13, Vector),
row(49197, 14, Vector),
row(49197, 22, Vector),
row(49219, 10, Vector),
row(49219, 18, Vector),
row(49237, 17, Vector),
row(49254, 17, Vector),
row(49271, 17, Vector),
row(49288, 16, Vector),
row(49304, 25, Vector),
row(49329, 25, Vector),
row(49354, 20, Vector),
row(49374, 25, Vector),
row(49399, 25, Vector),
row(49424, 16, Vector),
row(49440, 20, Vector),
row(49460, 19, Vector),
row(49479, 22, Vector),
row(49501, 17, Vector),
row(49518, 18, Vector),
row(49536, 17, Vector),
row(49553, 21, Vector),
row(49574, 11, Vector),
row(49585, 13, Vector),
row(49598, 12, Vector), // 3584 v_pk_add_f16
row(49610, 12, Vector),
row(49622, 12, Vector),
row(49634, 16, Vector),
row(49650, 16, Vector),
row(49666, 16, Vector),
row(49682, 16, Vector),
row(49698, 12, Vector),
row(49710, 16, Vector),
row(49726, 13, Vector),
row(49739, 12, Vector),
row(49751, 12, Vector),
row(49763, 13, Vector),
row(49763, 17, Vector),
row(49780, 17, Vector),
row(49797, 17, Vector),
row(49814, 18, Vector),
row(49832, 16, Vector),
row(49848, 16, Vector),
row(49864, 12, Vector),
row(49876, 12, Vector),
row(49888, 13, Vector),
row(49901, 17, Vector),
row(49918, 13, Vector),
row(49931, 12, Vector),
row(49943, 12, Vector),
row(49955, 17, Vector),
row(49972, 16, Vector),
row(49988, 12, Vector),
row(50000, 17, Vector),
row(50017, 16, Vector),
row(50033, 13, Vector),
row(50046, 17, Vector), // 3616 v_pk_min3_num_f16
row(50063, 13, Vector),
row(50076, 12, Vector),
row(50088, 12, Vector),
row(50100, 17, Vector),
row(50117, 16, Vector),
row(50133, 12, Vector),
row(50145, 17, Vector),
row(50162, 16, Vector),
row(50178, 12, Vector),
row(50190, 13, Vector),
row(50203, 12, Vector),
row(50215, 12, Vector),
row(50227, 15, Vector),
row(50242, 12, Vector),
row(50254, 12, Vector),
row(50266, 14, Vector),
row(50280, 14, Vector),
row(50294, 14, Vector),
row(50294, 18, Vector),
row(50312, 15, Vector),
row(50327, 16, Vector),
row(50343, 14, Vector),
row(50357, 14, Vector),
row(50371, 14, Vector),
row(50371, 18, Vector),
row(50389, 19, Vector),
row(50408, 19, Vector),
row(50427, 19, Vector),
row(50446, 19, Vector),
row(50465, 13, Vector),
row(50478, 13, Vector),
row(50491, 13, Vector), // 3648 v_rcp_f16_e64
row(50491, 17, Vector),
row(50508, 14, Vector),
row(50522, 13, Vector),
row(50535, 13, Vector),
row(50548, 13, Vector),
row(50548, 17, Vector),
row(50565, 14, Vector),
row(50579, 13, Vector),
row(50592, 13, Vector),
row(50605, 13, Vector),
row(50618, 19, Vector),
row(50637, 19, Vector),
row(50656, 19, Vector),
row(50656, 23, Vector),
row(50679, 20, Vector),
row(50699, 20, Vector),
row(50719, 20, Vector),
row(50739, 19, Vector),
row(50758, 14, Vector),
row(50772, 15, Vector),
row(50787, 15, Vector),
row(50802, 15, Vector),
row(50802, 19, Vector),
row(50821, 16, Vector),
row(50837, 15, Vector),
row(50852, 15, Vector),
row(50867, 15, Vector),
row(50867, 19, Vector),
row(50886, 16, Vector),
row(50902, 15, Vector),
row(50917, 15, Vector),
row(50932, 15, Vector), // 3680 v_rndne_f64_e64
row(50932, 19, Vector),
row(50951, 14, Vector),
row(50965, 14, Vector),
row(50979, 14, Vector),
row(50979, 18, Vector),
row(50997, 19, Vector),
row(51016, 19, Vector),
row(51035, 19, Vector),
row(51054, 19, Vector),
row(51073, 13, Vector),
row(51086, 13, Vector),
row(51099, 13, Vector),
row(51099, 17, Vector),
row(51116, 14, Vector),
row(51130, 13, Vector),
row(51143, 13, Vector),
row(51156, 13, Vector),
row(51156, 17, Vector),
row(51173, 14, Vector),
row(51187, 13, Vector),
row(51200, 13, Vector),
row(51213, 13, Vector),
row(51226, 20, Vector),
row(51246, 20, Vector),
row(51266, 11, Vector),
row(51277, 11, Vector),
row(51288, 11, Vector),
row(51299, 11, Vector),
row(51310, 11, Vector),
row(51321, 11, Vector),
row(51332, 11, Vector),
row(51343, 11, Vector), // 3712 v_s_rsq_f32
row(51354, 12, Vector),
row(51366, 12, Vector),
row(51378, 11, Vector),
row(51378, 19, Vector),
row(51397, 9, Vector),
row(51397, 17, Vector),
row(51414, 9, Vector),
row(51414, 17, Vector),
row(51431, 8, Vector),
row(51431, 16, Vector),
row(51447, 19, Vector),
row(51466, 19, Vector),
row(51485, 19, Vector),
row(51485, 23, Vector),
row(51508, 19, Vector),
row(51527, 19, Vector),
row(51546, 19, Vector),
row(51546, 23, Vector),
row(51569, 19, Vector),
row(51588, 19, Vector),
row(51607, 19, Vector),
row(51607, 23, Vector),
row(51630, 20, Vector),
row(51650, 30, Vector),
row(51680, 30, Vector),
row(51710, 30, Vector),
row(51740, 31, Vector),
row(51771, 14, Vector),
row(51785, 14, Vector),
row(51799, 14, Vector),
row(51799, 18, Vector),
row(51817, 13, Vector), // 3744 v_sin_f16_dpp
row(51830, 13, Vector),
row(51843, 13, Vector),
row(51843, 17, Vector),
row(51860, 14, Vector),
row(51874, 13, Vector),
row(51887, 13, Vector),
row(51900, 13, Vector),
row(51900, 17, Vector),
row(51917, 14, Vector),
row(51931, 30, Matrix),
row(51961, 30, Matrix),
row(51991, 30, Matrix),
row(52021, 30, Matrix),
row(52051, 26, Matrix),
row(52077, 25, Matrix),
row(52102, 26, Matrix),
row(52128, 29, Matrix),
row(52157, 29, Matrix),
row(52186, 25, Matrix),
row(52211, 29, Matrix),
row(52240, 29, Matrix),
row(52269, 26, Matrix),
row(52295, 25, Matrix),
row(52320, 26, Matrix),
row(52346, 29, Matrix),
row(52375, 29, Matrix),
row(52404, 25, Matrix),
row(52429, 29, Matrix),
row(52458, 29, Matrix),
row(52487, 29, Matrix),
row(52516, 29, Matrix),
row(52545, 29, Matrix), // 3776 v_smfmac_f32_32x32x64_fp8_bf8
row(52574, 29, Matrix),
row(52603, 25, Matrix),
row(52628, 24, Matrix),
row(52652, 24, Matrix),
row(52676, 24, Matrix),
row(52700, 15, Vector),
row(52715, 15, Vector),
row(52730, 15, Vector),
row(52730, 19, Vector),
row(52749, 14, Vector),
row(52763, 14, Vector),
row(52777, 14, Vector),
row(52777, 18, Vector),
row(52795, 15, Vector),
row(52810, 14, Vector),
row(52824, 14, Vector),
row(52838, 14, Vector),
row(52838, 18, Vector),
row(52856, 15, Vector),
row(52871, 14, Vector),
row(52885, 14, Vector),
row(52899, 14, Vector),
row(52913, 19, Vector),
row(52932, 19, Vector),
row(52951, 19, Vector),
row(52951, 23, Vector),
row(52974, 20, Vector),
row(52994, 12, Vector),
row(52994, 16, Vector),
row(53010, 16, Vector),
row(53026, 16, Vector),
row(53026, 20, Vector), // 3808 v_sub_co_u32_e64_dpp
row(53046, 17, Vector),
row(53063, 13, Vector),
row(53076, 13, Vector),
row(53089, 13, Vector),
row(53089, 17, Vector),
row(53106, 14, Vector),
row(53120, 13, Vector),
row(53133, 13, Vector),
row(53146, 13, Vector),
row(53146, 17, Vector),
row(53163, 14, Vector),
row(53177, 9, Vector),
row(53186, 9, Vector),
row(53186, 13, Vector),
row(53199, 13, Vector),
row(53212, 12, Vector),
row(53212, 20, Vector),
row(53232, 12, Vector),
row(53232, 20, Vector),
row(53252, 12, Vector),
row(53252, 20, Vector),
row(53272, 16, Vector),
row(53288, 16, Vector),
row(53304, 16, Vector),
row(53304, 20, Vector),
row(53324, 17, Vector),
row(53341, 16, Vector),
row(53357, 16, Vector),
row(53373, 16, Vector),
row(53373, 20, Vector),
row(53393, 13, Vector),
row(53406, 13, Vector), // 3840 v_sub_u16_e32
row(53419, 13, Vector),
row(53432, 14, Vector),
row(53446, 13, Vector),
row(53459, 13, Vector),
row(53472, 13, Vector),
row(53485, 14, Vector),
row(53499, 17, Vector),
row(53516, 17, Vector),
row(53533, 17, Vector),
row(53550, 18, Vector),
row(53568, 14, Vector),
row(53582, 14, Vector),
row(53596, 14, Vector),
row(53610, 15, Vector),
row(53625, 20, Vector),
row(53645, 20, Vector),
row(53665, 20, Vector),
row(53685, 21, Vector),
row(53706, 17, Vector),
row(53723, 17, Vector),
row(53740, 17, Vector),
row(53757, 18, Vector),
row(53775, 22, Vector),
row(53797, 22, Vector),
row(53819, 22, Vector),
row(53819, 26, Vector),
row(53845, 23, Vector),
row(53868, 15, Vector),
row(53868, 19, Vector),
row(53887, 19, Vector),
row(53906, 19, Vector),
row(53906, 23, Vector), // 3872 v_subrev_co_u32_e64_dpp
row(53929, 20, Vector),
row(53949, 16, Vector),
row(53965, 16, Vector),
row(53981, 16, Vector),
row(53981, 20, Vector),
row(54001, 17, Vector),
row(54018, 16, Vector),
row(54034, 16, Vector),
row(54050, 16, Vector),
row(54050, 20, Vector),
row(54070, 17, Vector),
row(54087, 16, Vector),
row(54103, 16, Vector),
row(54119, 19, Vector),
row(54138, 19, Vector),
row(54157, 19, Vector),
row(54157, 23, Vector),
row(54180, 20, Vector),
row(54200, 16, Vector),
row(54216, 16, Vector),
row(54232, 16, Vector),
row(54248, 17, Vector),
row(54265, 16, Vector),
row(54281, 16, Vector),
row(54297, 16, Vector),
row(54313, 17, Vector),
row(54330, 10, Vector),
row(54340, 10, Vector),
row(54350, 13, Vector),
row(54363, 27, Matrix),
row(54390, 27, Matrix),
row(54417, 30, Matrix), // 3904 v_swmmac_bf16f32_16x16x64_bf16
row(54447, 30, Matrix),
row(54477, 30, Matrix),
row(54507, 30, Matrix),
row(54537, 30, Matrix),
row(54567, 25, Matrix),
row(54592, 25, Matrix),
row(54617, 30, Matrix),
row(54647, 30, Matrix),
row(54677, 30, Matrix),
row(54707, 30, Matrix),
row(54737, 26, Matrix),
row(54763, 29, Matrix),
row(54792, 29, Matrix),
row(54821, 25, Matrix),
row(54846, 29, Matrix),
row(54875, 29, Matrix),
row(54904, 26, Matrix),
row(54930, 25, Matrix),
row(54955, 26, Matrix),
row(54981, 25, Matrix),
row(55006, 25, Matrix),
row(55031, 25, Matrix),
row(55056, 15, Vector),
row(55071, 15, Vector),
row(55086, 15, Vector),
row(55086, 19, Vector),
row(55105, 14, Vector),
row(55119, 14, Vector),
row(55133, 14, Vector),
row(55133, 18, Vector),
row(55151, 14, Vector),
row(55165, 14, Vector), // 3936 v_tanh_f32_e32
row(55179, 14, Vector),
row(55179, 18, Vector),
row(55197, 16, Vector),
row(55213, 15, Vector),
row(55228, 15, Vector),
row(55243, 15, Vector),
row(55243, 19, Vector),
row(55262, 16, Vector),
row(55278, 15, Vector),
row(55293, 15, Vector),
row(55308, 15, Vector),
row(55308, 19, Vector),
row(55327, 16, Vector),
row(55343, 15, Vector),
row(55358, 15, Vector),
row(55373, 15, Vector),
row(55373, 19, Vector),
row(55392, 25, Matrix),
row(55417, 25, Matrix),
row(55442, 28, Matrix),
row(55470, 28, Matrix),
row(55498, 28, Matrix),
row(55526, 28, Matrix),
row(55554, 28, Matrix),
row(55582, 23, Matrix),
row(55605, 23, Matrix),
row(55628, 27, Matrix),
row(55655, 27, Matrix),
row(55682, 27, Matrix),
row(55709, 27, Matrix),
row(55736, 28, Matrix),
row(55764, 28, Matrix), // 3968 v_wmma_f32_16x16x128_bf8_fp8
row(55792, 27, Matrix),
row(55819, 28, Matrix),
row(55847, 28, Matrix),
row(55875, 24, Matrix),
row(55899, 27, Matrix),
row(55926, 27, Matrix),
row(55953, 23, Matrix),
row(55976, 27, Matrix),
row(56003, 27, Matrix),
row(56030, 24, Matrix),
row(56054, 23, Matrix),
row(56077, 22, Matrix),
row(56099, 27, Matrix),
row(56126, 27, Matrix),
row(56153, 27, Matrix),
row(56180, 27, Matrix),
row(56207, 23, Matrix),
row(56230, 23, Matrix),
row(56253, 23, Matrix),
row(56276, 23, Matrix),
row(56299, 23, Matrix),
row(56322, 28, Vector),
row(56350, 26, Vector),
row(56376, 35, Matrix),
row(56411, 31, Matrix),
row(56442, 33, Matrix),
row(56475, 29, Matrix),
row(56504, 15, Vector),
row(56519, 9, Vector),
row(56519, 17, Vector),
row(56536, 14, Vector),
row(56550, 14, Vector), // 4000 v_xnor_b32_e32
row(56564, 14, Vector),
row(56564, 18, Vector),
row(56582, 15, Vector),
row(56597, 10, Vector),
row(56597, 18, Vector),
row(56615, 9, Vector),
row(56615, 17, Vector),
row(56632, 13, Vector),
row(56645, 13, Vector),
row(56658, 13, Vector),
row(56658, 17, Vector),
row(56675, 14, Vector),
];

/// Each opcode's row.
pub(crate) static ROW_OF: [u16; 47278] = [
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,5,5,8,8,11,11,6,6,9,9,9,9,9,9,9,9,6,6,9,9,9,9,9,9,9,9,6,
6,10,10,10,10,10,10,10,10,6,6,10,10,10,10,10,10,10,10,11,11,11,11,11,11,6,6,11,11,11,11,11,
11,11,11,13,13,12,12,12,12,12,12,12,12,6,6,12,12,12,12,12,12,12,12,14,14,15,15,15,15,15,15,15,
15,6,6,15,15,15,15,15,15,15,15,17,17,16,16,16,16,16,16,16,16,6,6,16,16,16,16,16,16,16,16,18,
18,19,19,19,19,19,19,19,19,6,6,19,19,19,19,19,19,19,19,22,22,20,20,20,20,20,20,20,20,6,6,20,
20,20,20,20,20,20,20,6,6,6,6,6,6,6,6,6,6,6,6,23,23,23,23,23,23,23,23,6,6,25,25,25,
25,25,25,25,25,6,6,67,67,67,67,67,67,67,67,26,26,27,27,27,27,27,27,27,27,6,6,27,27,27,27,27,
27,27,27,29,29,28,28,28,28,28,28,28,28,6,6,28,28,28,28,28,28,28,28,30,30,21,21,21,21,21,21,21,
21,6,6,6,6,6,6,6,6,6,6,31,31,31,31,31,31,31,31,31,31,6,6,6,6,6,6,6,6,6,6,32,
32,40,40,40,40,40,40,40,40,6,6,44,44,44,44,44,44,44,44,34,34,48,48,48,48,48,48,48,48,6,6,52,
52,52,52,52,52,52,52,36,36,37,37,37,37,37,37,37,37,6,6,37,37,37,37,37,37,37,37,39,39,38,38,38,
38,38,38,38,38,6,6,38,38,38,38,38,38,38,38,33,33,33,33,33,33,33,33,33,33,6,6,45,45,45,45,45,
45,45,45,35,35,35,35,35,35,35,35,35,35,6,6,53,53,53,53,53,53,53,53,56,56,57,57,57,57,57,57,57,
57,6,6,57,57,57,57,57,57,57,57,59,59,58,58,58,58,58,58,58,58,6,6,58,58,58,58,58,58,58,58,6,
6,60,60,60,60,60,60,60,60,6,6,60,60,60,60,60,60,60,60,6,6,61,61,61,61,61,61,61,61,6,6,61,
61,61,61,61,61,61,61,62,62,42,42,42,42,42,42,42,42,6,6,42,42,42,42,42,42,42,42,63,63,43,43,43,
43,43,43,43,43,6,6,43,43,43,43,43,43,43,43,64,64,50,50,50,50,50,50,50,50,6,6,50,50,50,50,50,
50,50,50,65,65,51,51,51,51,51,51,51,51,6,6,51,51,51,51,51,51,51,51,66,66,68,68,68,68,68,68,68,
68,6,6,68,68,68,68,68,68,68,68,70,70,69,69,69,69,69,69,69,69,6,6,69,69,69,69,69,69,69,69,71,
71,72,72,72,72,72,72,72,72,6,6,72,72,72,72,72,72,72,72,74,74,73,73,73,73,73,73,73,73,6,6,73,
73,73,73,73,73,73,73,75,75,46,46,46,46,46,46,46,46,6,6,46,46,46,46,46,46,46,46,76,76,47,47,47,
47,47,47,47,47,6,6,47,47,47,47,47,47,47,47,77,77,54,54,54,54,54,54,54,54,6,6,54,54,54,54,54,
54,54,54,78,78,55,55,55,55,55,55,55,55,6,6,55,55,55,55,55,55,55,55,79,79,80,80,80,80,80,80,80,
80,6,6,80,80,80,80,80,80,80,80,82,82,81,81,81,81,81,81,81,81,6,6,81,81,81,81,81,81,81,81,83,
84,85,86,103,89,89,89,89,89,89,89,89,103,89,89,89,89,89,89,89,89,103,89,89,89,89,89,89,89,89,103,89,
89,89,89,89,89,89,89,104,90,90,90,90,6,104,104,104,104,104,104,104,104,6,104,104,104,104,104,104,104,104,90,90,
90,90,104,90,90,90,90,90,90,90,90,104,90,90,90,90,90,90,90,90,104,90,90,90,90,90,90,90,90,105,87,87,
87,87,6,105,105,105,105,105,105,105,105,6,105,105,105,105,105,105,105,105,87,87,87,87,105,87,87,87,87,87,87,87,
87,105,87,87,87,87,87,87,87,87,105,87,87,87,87,87,87,87,87,102,88,88,88,88,102,102,102,102,102,102,102,102,
102,102,102,102,102,102,102,102,102,102,88,88,88,88,102,88,88,88,88,88,88,88,88,102,88,88,88,88,88,88,88,88,
102,88,88,88,88,88,88,88,88,6,97,97,97,97,97,97,97,97,6,97,97,97,97,97,97,97,97,6,97,97,97,97,
97,97,97,97,6,97,97,97,97,97,97,97,97,6,95,95,95,95,95,95,95,95,6,95,95,95,95,95,95,95,95,6,
95,95,95,95,95,95,95,95,6,95,95,95,95,95,95,95,95,6,95,95,95,95,95,95,95,95,6,95,95,95,95,95,
95,95,95,6,95,95,95,95,95,95,95,95,6,95,95,95,95,95,95,95,95,6,94,94,94,94,94,94,94,94,6,94,
94,94,94,94,94,94,94,6,94,94,94,94,94,94,94,94,6,94,94,94,94,94,94,94,94,6,94,94,94,94,94,94,
94,94,6,94,94,94,94,94,94,94,94,6,94,94,94,94,94,94,94,94,6,94,94,94,94,94,94,94,94,6,93,93,
93,93,93,93,93,93,6,93,93,93,93,93,93,93,93,6,93,93,93,93,93,93,93,93,6,93,93,93,93,93,93,93,
93,6,93,93,93,93,93,93,93,93,6,93,93,93,93,93,93,93,93,6,93,93,93,93,93,93,93,93,6,93,93,93,
93,93,93,93,93,6,92,92,92,92,92,92,92,92,6,92,92,92,92,92,92,92,92,6,92,92,92,92,92,92,92,92,
6,92,92,92,92,92,92,92,92,6,92,92,92,92,92,92,92,92,6,92,92,92,92,92,92,92,92,6,92,92,92,92,
92,92,92,92,6,92,92,92,92,92,92,92,92,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,
114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,
113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,112,112,112,112,112,112,112,112,112,112,112,
112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,111,111,111,111,111,111,111,
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,117,116,116,6,100,100,6,98,98,98,98,98,98,98,98,6,98,
98,98,98,98,98,98,98,6,98,98,98,98,98,98,98,98,6,98,98,98,98,98,98,98,98,100,100,100,100,100,100,6,
100,100,100,100,100,100,100,100,6,100,100,100,100,100,100,100,100,6,100,100,100,100,100,100,100,100,116,116,117,117,117,117,
117,117,117,117,117,117,117,117,117,117,117,117,117,117,116,116,116,116,117,116,116,116,116,116,116,116,116,117,116,116,116,116,
116,116,116,116,117,116,116,116,116,116,116,116,116,6,91,91,6,96,96,96,96,96,96,96,96,6,96,96,96,96,96,96,
96,96,6,96,96,96,96,96,96,96,96,6,96,96,96,96,96,96,96,96,91,91,91,91,91,91,6,91,91,91,91,91,
91,91,91,6,91,91,91,91,91,91,91,91,6,91,91,91,91,91,91,91,91,122,115,115,115,115,122,122,122,122,122,122,
122,122,122,122,122,122,122,122,122,122,122,122,115,115,115,115,122,115,115,115,115,115,115,115,115,122,115,115,115,115,115,115,
115,115,122,115,115,115,115,115,115,115,115,125,124,124,6,101,101,6,99,99,99,99,99,99,99,99,6,99,99,99,99,99,
99,99,99,6,99,99,99,99,99,99,99,99,6,99,99,99,99,99,99,99,99,101,101,101,101,101,101,6,101,101,101,101,
101,101,101,101,6,101,101,101,101,101,101,101,101,6,101,101,101,101,101,101,101,101,124,124,125,125,125,125,125,125,125,125,
125,125,125,125,125,125,125,125,125,125,124,124,124,124,125,124,124,124,124,124,124,124,124,125,124,124,124,124,124,124,124,124,
125,124,124,124,124,124,124,124,124,128,123,123,123,123,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,
123,123,123,123,128,123,123,123,123,123,123,123,123,128,123,123,123,123,123,123,123,123,128,123,123,123,123,123,123,123,123,135,
133,133,6,142,142,142,142,142,142,142,142,6,142,142,142,142,142,142,142,142,6,142,142,142,142,142,142,142,142,6,142,142,
142,142,142,142,142,142,133,133,133,133,133,133,135,133,133,133,133,133,133,133,133,135,133,133,133,133,133,133,133,133,135,133,
133,133,133,133,133,133,133,145,132,132,132,132,132,132,132,132,145,132,132,132,132,132,132,132,132,145,132,132,132,132,132,132,
132,132,145,132,132,132,132,132,132,132,132,146,134,134,134,134,134,134,134,134,146,134,134,134,134,134,134,134,134,146,134,134,
134,134,134,134,134,134,146,134,134,134,134,134,134,134,134,147,129,129,129,129,129,129,129,129,147,129,129,129,129,129,129,129,
129,147,129,129,129,129,129,129,129,129,147,129,129,129,129,129,129,129,129,144,131,131,131,131,131,131,131,131,144,131,131,131,
131,131,131,131,131,144,131,131,131,131,131,131,131,131,144,131,131,131,131,131,131,131,131,6,143,143,143,143,143,143,143,143,
6,143,143,143,143,143,143,143,143,6,143,143,143,143,143,143,143,143,6,143,143,143,143,143,143,143,143,6,140,140,140,140,
140,140,140,140,6,140,140,140,140,140,140,140,140,6,140,140,140,140,140,140,140,140,6,140,140,140,140,140,140,140,140,6,
140,140,140,140,140,140,140,140,6,140,140,140,140,140,140,140,140,6,140,140,140,140,140,140,140,140,6,140,140,140,140,140,
140,140,140,6,139,139,139,139,139,139,139,139,6,139,139,139,139,139,139,139,139,6,139,139,139,139,139,139,139,139,6,139,
139,139,139,139,139,139,139,6,139,139,139,139,139,139,139,139,6,139,139,139,139,139,139,139,139,6,139,139,139,139,139,139,
139,139,6,139,139,139,139,139,139,139,139,6,138,138,138,138,138,138,138,138,6,138,138,138,138,138,138,138,138,6,138,138,
138,138,138,138,138,138,6,138,138,138,138,138,138,138,138,6,138,138,138,138,138,138,138,138,6,138,138,138,138,138,138,138,
138,6,138,138,138,138,138,138,138,138,6,138,138,138,138,138,138,138,138,6,137,137,137,137,137,137,137,137,6,137,137,137,
137,137,137,137,137,6,137,137,137,137,137,137,137,137,6,137,137,137,137,137,137,137,137,6,137,137,137,137,137,137,137,137,
6,137,137,137,137,137,137,137,137,6,137,137,137,137,137,137,137,137,6,137,137,137,137,137,137,137,137,156,156,156,156,156,
156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,155,
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,
154,154,154,154,154,154,154,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,
153,153,153,153,153,153,153,153,153,153,153,157,158,130,130,6,141,141,141,141,141,141,141,141,6,141,141,141,141,141,141,141,
141,6,141,141,141,141,141,141,141,141,6,141,141,141,141,141,141,141,141,130,130,130,130,130,130,158,130,130,130,130,130,130,
130,130,158,130,130,130,130,130,130,130,130,158,130,130,130,130,130,130,130,130,160,161,162,163,164,164,165,165,166,166,167,167,
168,168,169,169,170,170,171,171,172,173,174,174,174,175,175,176,176,176,177,177,177,178,179,180,181,181,182,182,183,183,184,184,
185,185,185,186,186,186,187,188,189,190,191,2,192,192,193,195,196,194,2,2,206,2,2,207,2,2,208,2,2,209,2,2,
210,2,2,211,2,2,212,2,2,213,198,198,198,199,199,199,200,200,200,201,201,201,202,202,202,203,203,203,204,204,204,205,
205,205,216,216,216,214,2,215,217,218,218,218,219,219,219,220,221,222,222,223,223,224,225,226,227,228,229,230,231,231,231,232,
232,232,233,234,235,235,236,236,250,251,252,253,260,264,261,265,262,262,263,263,268,268,266,269,269,267,270,270,270,271,271,271,
272,272,272,273,273,273,274,275,276,277,278,279,280,280,281,281,282,286,283,287,284,284,285,285,290,290,288,291,291,289,292,292,
292,293,293,293,294,294,294,295,295,295,296,297,298,299,300,301,302,302,303,303,304,304,304,305,305,305,306,306,306,307,307,307,
308,315,309,309,310,310,311,311,311,312,312,312,313,314,316,317,317,318,319,320,320,321,321,324,239,325,240,322,237,323,238,241,
327,242,328,243,329,330,331,332,244,333,334,245,335,246,336,248,249,247,2,339,255,256,254,2,342,258,259,257,2,345,345,345,
346,346,346,347,348,349,349,350,350,370,2,371,372,373,373,373,374,374,374,375,376,377,377,378,378,379,380,380,380,383,383,353,
384,384,354,381,381,351,382,382,352,355,386,356,387,358,357,2,389,359,390,360,391,362,361,2,393,363,394,395,398,398,366,399,
399,367,396,396,364,397,397,365,400,400,368,401,401,369,402,402,403,403,404,404,404,405,405,405,406,407,1,1,1,1,1,409,
409,409,409,413,411,411,411,411,411,412,412,412,412,412,413,410,413,413,414,414,415,414,414,417,417,416,417,417,418,418,419,418,
418,421,421,420,421,421,422,422,424,422,422,425,425,6,425,425,467,467,6,467,467,427,427,426,427,427,428,428,429,428,428,423,
423,6,6,6,431,431,6,6,6,444,444,6,444,444,452,452,6,452,452,437,437,436,437,437,438,438,439,438,438,445,445,441,
445,445,453,453,449,453,453,457,457,456,457,457,458,458,459,458,458,460,460,460,460,460,461,461,461,461,461,442,442,462,442,442,
443,443,463,443,443,450,450,464,450,450,451,451,465,451,451,468,468,466,468,468,469,469,470,469,469,472,472,471,472,472,473,473,
474,473,473,446,446,475,446,446,447,447,476,447,447,454,454,477,454,454,455,455,478,455,455,480,480,479,480,480,481,481,482,481,
481,484,485,485,486,486,483,483,484,499,499,500,500,501,501,498,491,489,489,491,6,6,498,487,488,488,487,6,6,497,497,509,
492,490,490,492,6,6,509,508,508,514,514,519,524,524,519,6,6,517,518,518,520,520,515,515,517,516,523,523,516,6,6,1,
1,1,1,1,1,534,532,532,532,532,532,532,533,533,533,533,533,533,534,531,534,534,531,535,535,536,535,535,536,538,538,537,
538,538,537,539,539,540,539,539,540,542,542,541,542,542,541,543,543,545,543,543,545,546,546,6,546,546,6,591,591,6,591,591,
6,550,550,549,550,550,549,551,551,552,551,551,552,544,544,6,544,544,6,554,554,6,554,554,6,567,567,6,567,567,6,575,
575,6,575,575,6,560,560,559,560,560,559,561,561,562,561,561,562,568,568,564,568,568,564,576,576,572,576,576,572,580,583,583,
6,583,583,6,580,579,580,580,579,581,581,582,581,581,582,584,584,584,584,584,584,585,585,585,585,585,585,565,565,586,565,565,
586,566,566,587,566,566,587,573,573,588,573,573,588,574,574,589,574,574,589,592,592,590,592,592,590,593,593,594,593,593,594,596,
596,595,596,596,595,597,597,598,597,597,598,569,569,599,569,569,599,570,570,600,570,570,600,577,577,601,577,577,601,578,578,602,
578,578,602,604,604,603,604,604,603,605,605,606,605,605,606,607,609,609,610,610,611,611,612,612,617,617,614,615,615,616,616,613,
613,608,608,614,624,632,632,633,633,624,641,641,646,646,655,655,658,658,638,638,639,639,640,640,630,622,620,620,622,6,6,630,
618,619,619,618,6,6,629,629,648,648,649,649,647,647,651,651,650,650,652,652,654,623,621,621,623,6,6,654,653,653,659,659,
661,661,662,662,663,663,664,664,671,671,669,675,675,669,6,6,667,668,668,670,670,665,665,660,660,667,666,674,674,666,6,6,
683,684,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,813,814,1,1,1285,1285,1285,
1285,1282,1283,1283,1283,1283,1284,1284,1284,1284,1281,1281,1281,1281,1282,1282,1282,1292,1292,1292,1298,1303,1303,1303,1299,1308,1308,1308,1300,1311,1311,1311,
1301,1314,1314,1314,1302,1297,1290,1288,1288,1288,1288,1290,6,1290,6,1290,6,6,1297,1297,1297,1286,1287,1287,1287,1287,1286,6,1286,6,1286,6,
6,1296,1296,1296,1296,1310,1291,1289,1289,1289,1289,1291,6,1291,6,1291,6,6,1310,1310,1310,1309,1309,1309,1309,1321,1321,1321,1321,1319,1325,1325,
1325,1325,1319,6,1319,6,1319,6,6,1317,1318,1318,1318,1318,1320,1320,1320,1320,1315,1315,1315,1315,1317,1317,1317,1316,1324,1324,1324,1324,1316,6,
1316,6,1316,6,6,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,816,815,817,827,1,820,821,818,824,819,823,1,829,832,833,834,835,836,1,837,1,838,839,840,841,830,1,831,
1,842,1,843,1,854,855,857,857,857,857,856,856,856,856,858,858,858,858,858,858,859,859,859,859,859,859,860,860,860,860,860,
860,861,861,861,861,861,861,862,862,862,862,862,862,863,863,863,863,863,863,864,864,864,864,864,864,865,865,865,865,865,865,866,
866,866,866,866,866,867,867,867,867,867,867,868,868,868,868,868,868,869,869,869,869,869,869,870,870,870,870,870,870,871,871,871,
871,871,871,872,872,872,872,872,872,873,873,873,873,873,873,874,874,874,874,874,874,875,875,875,875,875,875,876,876,876,876,876,
876,877,877,877,877,877,877,878,878,878,878,878,878,879,879,879,879,879,879,880,880,880,880,880,880,881,881,881,881,881,881,882,
882,882,882,882,882,883,883,883,883,883,883,884,885,885,886,886,887,888,889,889,888,890,891,892,893,894,895,896,897,898,899,900,
901,902,903,904,905,906,907,908,909,910,911,912,913,914,914,914,914,914,914,915,915,915,915,915,915,916,916,916,916,916,916,917,
917,917,917,917,917,918,918,918,918,918,918,919,919,919,919,919,919,920,920,920,920,920,920,921,921,921,921,921,921,922,922,922,
922,922,922,923,923,923,923,923,923,924,924,924,924,924,924,925,925,925,925,925,925,926,926,926,926,926,926,927,927,927,927,927,
927,928,928,928,928,928,928,929,929,929,929,929,929,930,930,930,930,930,930,931,931,931,931,931,931,932,932,932,932,932,932,933,
933,933,933,933,933,934,934,934,934,934,934,935,935,935,935,935,935,936,936,936,936,936,936,937,937,937,937,937,937,938,938,938,
938,938,938,939,939,939,939,939,939,943,943,943,943,943,943,944,944,944,944,944,944,945,945,4,945,945,4,940,940,940,940,940,
940,941,941,941,941,941,941,942,942,942,951,4,951,952,4,952,953,4,953,954,4,954,955,957,957,957,958,958,958,956,956,956,
960,961,962,963,964,965,966,967,968,969,970,971,972,973,974,975,976,977,978,979,980,981,982,983,984,985,986,993,991,992,1036,1037,
1038,1039,1040,1041,1042,1043,1044,1045,1046,1047,994,995,996,997,998,999,1000,1001,1002,1003,1004,1005,1006,1007,1008,1009,1010,1011,1012,1013,1014,1015,
1016,1017,1018,1019,1020,1021,1022,1023,1024,1025,1026,1027,1028,1029,1030,1031,1032,1033,1034,1035,1048,1049,1050,1053,1054,1055,1056,1057,1058,1059,1060,1061,
1061,1061,1062,1062,1062,1063,1064,1065,1066,1067,1068,1069,1070,1071,1072,1073,1074,1051,1052,987,989,990,988,1081,1082,1083,1084,1085,1086,1088,1088,1092,
1092,1087,1087,1089,1090,1093,1094,1095,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,1211,1,1,1100,1100,
1100,1100,1100,1100,1101,1101,1101,1101,1101,1101,1102,1102,4,1102,1102,4,1097,1097,1097,1097,1097,1097,1098,1098,1098,1098,1098,1098,1099,1099,1099,1108,
4,1108,1109,4,1109,1110,4,1110,1111,4,1111,1112,1113,1114,1115,1116,1117,1118,1119,1126,1127,1123,1124,1122,1125,1128,1129,1136,1137,1133,1134,1132,
1135,1138,1141,1142,1143,1146,1144,1145,1139,1139,1,1140,1,1,1153,1147,1148,1149,1150,1151,1,1152,1,1154,1155,1156,1157,1158,1159,1160,1161,1162,
1163,1164,1167,1168,1169,1170,1171,1172,1165,1,1166,1,1173,1174,1181,1182,1183,1184,1185,1186,1187,1188,1189,1190,1192,1193,1194,1195,1196,1198,1198,1198,
1198,1198,1198,1199,1199,1199,1199,1199,1199,1197,1197,1197,1201,1201,1201,1202,1202,1202,1200,1200,1200,1203,1206,1204,1205,1214,1215,1212,0,1217,1218,1219,
1219,1220,1220,1221,1207,1208,1209,1210,1213,1222,1223,1224,1225,1227,1227,1227,1228,1228,1228,1226,1226,1226,1229,1238,1239,1,1232,1233,1230,1231,1235,1,
1240,1242,1243,1244,1245,1246,1,1,1247,1263,1248,1265,1266,1267,1268,7,1,7,1249,1250,7,1251,7,1252,1253,1254,1255,7,1256,1257,7,1258,
7,1259,1260,7,1261,1262,7,1269,1270,1270,1271,1272,1273,1274,1275,1276,1277,1,1278,1,1279,1280,6,1335,1335,1335,1335,1335,1335,1335,1335,6,
1335,1335,1335,1335,1335,1335,1335,1335,6,1335,1335,1335,1335,1335,1335,1335,1335,6,1335,1335,1335,1335,1335,1335,1335,1335,6,1334,1334,1334,1334,1334,
1334,1334,1334,6,1334,1334,1334,1334,1334,1334,1334,1334,6,1334,1334,1334,1334,1334,1334,1334,1334,6,1334,1334,1334,1334,1334,1334,1334,1334,6,1333,
1333,1333,1333,1333,1333,1333,1333,6,1333,1333,1333,1333,1333,1333,1333,1333,6,1333,1333,1333,1333,1333,1333,1333,1333,6,1333,1333,1333,1333,1333,1333,
1333,1333,6,1332,1332,1332,1332,1332,1332,1332,1332,6,1332,1332,1332,1332,1332,1332,1332,1332,6,1332,1332,1332,1332,1332,1332,1332,1332,6,1332,1332,
1332,1332,1332,1332,1332,1332,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1342,1342,1342,1342,1342,1342,1342,1342,
1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1340,1340,1340,1340,
1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,6,1347,1347,1347,1347,1347,1347,1347,1347,6,1347,1347,1347,1347,1347,1347,1347,1347,
6,1347,1347,1347,1347,1347,1347,1347,1347,6,1347,1347,1347,1347,1347,1347,1347,1347,6,1346,1346,1346,1346,1346,1346,1346,1346,6,1346,1346,1346,1346,
1346,1346,1346,1346,6,1346,1346,1346,1346,1346,1346,1346,1346,6,1346,1346,1346,1346,1346,1346,1346,1346,6,1345,1345,1345,1345,1345,1345,1345,1345,6,
1345,1345,1345,1345,1345,1345,1345,1345,6,1345,1345,1345,1345,1345,1345,1345,1345,6,1345,1345,1345,1345,1345,1345,1345,1345,6,1344,1344,1344,1344,1344,
1344,1344,1344,6,1344,1344,1344,1344,1344,1344,1344,1344,6,1344,1344,1344,1344,1344,1344,1344,1344,6,1344,1344,1344,1344,1344,1344,1344,1344,1355,1355,
1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,
1354,1354,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,
1352,1352,1352,1352,1352,1352,1356,1356,1357,1358,1359,1359,1360,1361,1362,1363,1364,1365,1366,1367,1368,1435,1371,1372,1370,1374,1427,1376,1377,1378,5,1376,
1377,1378,1379,5,1380,1376,1377,1378,1379,5,1381,1382,1383,1384,1385,1386,5,1387,1388,1389,1390,1405,5,1405,1406,1405,1406,1407,1408,1395,1396,1397,
1398,1399,1400,1401,1402,1403,1404,1409,5,1409,1410,1409,1410,1420,1421,1422,5,1423,1411,1412,1413,1414,1415,1,1416,1417,1418,1419,1436,5,1436,1437,
1436,5,1436,1437,1438,5,1438,1439,1438,5,1438,1439,1440,1441,1440,1441,1442,1443,1444,1445,1446,1447,1448,1457,1458,1459,5,1456,1460,1456,1461,1456,
1460,1462,1463,1464,1465,1466,1467,1468,5,1449,1450,5,5,1451,5,1452,1453,1454,1455,5,1470,1469,1472,5,1473,1474,1475,1476,1477,1478,5,1480,
1479,1482,5,1483,1484,1485,1486,1487,1488,5,5,5,1488,1489,1488,1489,1490,1491,1492,1493,1494,5,1492,1493,1494,1495,5,1496,1492,1493,1494,1495,
5,1497,1498,1499,1500,1501,1502,1503,1504,1505,1506,1506,1979,5,1980,5,5,5,5,5,5,5,1981,1982,5,5,1983,5,1984,5,5,5,
5,5,5,5,1985,1986,5,5,1987,5,1988,5,5,5,5,5,5,5,1989,1990,5,5,1991,5,1992,5,5,5,5,5,5,5,
1993,1994,5,5,1995,5,1996,5,5,5,5,5,5,5,1997,1998,5,5,1999,5,2000,5,5,5,5,5,5,5,2001,2002,5,5,
2003,5,2004,5,5,5,5,5,5,5,2005,2006,5,5,2007,5,2008,5,5,5,5,5,5,5,2009,2010,5,5,2011,5,2012,5,
5,5,5,5,5,5,2013,2014,5,5,2015,5,2016,5,5,5,5,5,5,5,2017,2018,5,5,2019,5,2020,5,5,5,5,5,
5,5,2021,2022,5,5,2023,5,2024,5,5,5,5,5,5,5,2025,2026,5,5,2027,5,2028,5,5,5,5,5,5,5,2029,2030,
5,5,2031,5,2032,5,5,5,5,5,5,5,2033,2034,5,5,2035,5,2036,5,5,5,5,5,5,5,2037,2038,5,5,2039,5,
2040,5,5,5,5,5,5,5,2041,2042,5,5,1915,5,1916,5,5,1917,1918,1919,5,1920,5,5,1921,1922,1923,5,1924,5,5,1925,
1926,1927,5,1928,5,5,1929,1930,1931,5,1932,5,5,1933,1934,1935,5,1936,5,5,1937,1938,1939,5,1940,5,5,1941,1942,1943,5,1944,
5,5,1945,1946,1947,5,1948,5,5,1949,1950,1951,5,1952,5,5,1953,1954,1955,5,1956,5,5,1957,1958,1959,5,1960,5,5,1961,1962,
1963,5,1964,5,5,1965,1966,1967,5,1968,5,5,1969,1970,1971,5,1972,5,5,1973,1974,1975,5,1976,5,5,1977,1978,2044,5,2045,5,
5,5,5,5,2044,2043,2045,2046,5,5,2044,5,2045,5,2047,2043,5,5,5,5,2044,2043,2045,2046,5,5,2049,5,2050,5,2049,2048,
2050,2051,2052,2048,2053,2054,2053,2054,2056,5,2057,5,5,5,5,5,2056,2055,2057,2058,5,5,2056,5,2057,5,2059,2055,5,5,5,5,
2056,2055,2057,2058,5,5,2061,5,2062,5,2061,2060,2062,2063,2064,2060,2065,2066,2065,2066,2068,5,2069,5,5,5,5,5,2068,2067,2069,2070,
5,5,2068,5,2069,5,2071,2067,5,5,5,5,2068,2067,2069,2070,5,5,2073,5,2074,5,2073,2072,2074,2075,2076,2072,2077,2078,2077,2078,
2080,5,2081,5,5,5,5,5,2080,2079,2081,2082,5,5,2080,5,2081,5,2083,2079,5,5,5,5,2080,2079,2081,2082,5,5,2085,5,
2086,5,2085,2084,2086,2087,2088,2084,2089,2090,2089,2090,2092,5,2093,5,5,5,5,5,2092,2091,2093,2094,5,5,2092,5,2093,5,2095,2091,
5,5,5,5,2092,2091,2093,2094,5,5,2097,5,2098,5,2097,2096,2098,2099,2100,2096,2101,2102,2101,2102,2104,5,2105,5,5,5,5,5,
5,5,5,5,5,5,5,5,5,5,5,2103,5,5,5,5,5,5,5,5,5,5,2108,5,2109,5,2108,2107,2109,2110,2111,2107,
2112,2113,2112,2113,2115,5,2116,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,2114,5,5,5,5,5,5,5,5,
5,5,2119,5,2120,5,2119,2118,2120,2121,2122,2118,2123,2124,2123,2124,2126,5,2127,5,5,5,5,5,2126,2125,2127,2128,5,5,2126,5,
2127,5,2129,2125,5,5,5,5,2126,2125,2127,2128,5,5,2131,5,2132,5,2131,2130,2132,2133,2134,2130,2135,2136,2135,2136,2138,5,2139,5,
5,5,5,5,2138,2137,2139,2140,5,5,2138,5,2139,5,2141,2137,5,5,5,5,2138,2137,2139,2140,5,5,2143,5,2144,5,2143,2142,
2144,2145,2146,2142,2147,2148,2147,2148,2150,5,2151,5,5,5,5,5,2150,2149,2151,2152,5,5,2150,5,2151,5,2153,2149,5,5,5,5,
2150,2149,2151,2152,5,5,2155,5,2156,5,2155,2154,2156,2157,2158,2154,2159,2160,2159,2160,2162,5,2163,5,5,5,5,5,2162,2161,2163,2164,
5,5,2162,5,2163,5,2165,2161,5,5,5,5,2162,2161,2163,2164,5,5,2167,5,2168,5,2167,2166,2168,2169,2170,2166,2171,2172,2171,2172,
2174,5,2175,5,5,5,5,5,2174,2173,2175,2176,5,5,2174,5,2175,5,2177,2173,5,5,5,5,2174,2173,2175,2176,5,5,2179,5,
2180,5,2179,2178,2180,2181,2182,2178,2183,2184,2183,2184,2186,5,2187,5,5,5,5,5,2186,2185,2187,2188,5,5,2186,5,2187,5,2189,2185,
5,5,5,5,2186,2185,2187,2188,5,5,2191,5,2192,5,2191,2190,2192,2193,2194,2190,2195,2196,2195,2196,2198,5,2199,5,5,5,5,5,
2198,2197,2199,2200,5,5,2198,5,2199,5,2201,2197,5,5,5,5,2198,2197,2199,2200,5,5,2203,5,2204,5,2203,2202,2204,2205,2206,2202,
2207,2208,2207,2208,2210,5,2211,5,5,5,5,5,2210,2209,2211,2212,5,5,2210,5,2211,5,2213,2209,5,5,5,5,2210,2209,2211,2212,
5,5,2215,5,2216,5,2215,2214,2216,2217,2218,2214,2219,2220,2219,2220,2222,5,2223,5,5,5,5,5,2222,2221,2223,2224,5,5,2222,5,
2223,5,2225,2221,5,5,5,5,2222,2221,2223,2224,5,5,2227,5,2228,5,2227,2226,2228,2229,2230,2226,2231,2232,2231,2232,2234,5,2235,5,
5,5,5,5,2234,2233,2235,2236,5,5,2234,5,2235,5,2237,2233,5,5,5,5,2234,2233,2235,2236,5,5,2239,5,2240,5,2239,2238,
2240,2241,2242,2238,2243,2244,2243,2244,2246,5,2247,5,5,5,5,5,2246,2245,2247,2248,5,5,2246,5,2247,5,2249,2245,5,5,5,5,
2246,2245,2247,2248,5,5,2251,5,2252,5,2251,2250,2252,2253,2254,2250,2255,2256,2255,2256,2258,5,2259,5,5,5,5,5,2258,2257,2259,2260,
5,5,2258,5,2259,5,2261,2257,5,5,5,5,2258,2257,2259,2260,5,5,2263,5,2264,5,2263,2262,2264,2265,2266,2262,2267,2268,2267,2268,
2270,5,2271,5,5,5,5,5,2270,2269,2271,2272,5,5,2270,5,2271,5,2273,2269,5,5,5,5,2270,2269,2271,2272,5,5,2275,5,
2276,5,2275,2274,2276,2277,2278,2274,2279,2280,2279,2280,2306,5,2307,5,5,5,5,5,2306,2305,2307,2308,5,5,2306,5,2307,5,2309,2305,
5,5,5,5,2306,2305,2307,2308,5,5,2311,5,2312,5,2311,2310,2312,2313,2314,2310,2315,2316,2315,2316,2282,5,2283,5,5,5,5,5,
2282,2281,2283,2284,5,5,2282,5,2283,5,2285,2281,5,5,5,5,2282,2281,2283,2284,5,5,2287,5,2288,5,2287,2286,2288,2289,2290,2286,
2291,2292,2291,2292,2294,5,2295,5,5,5,5,5,2294,2293,2295,2296,5,5,2294,5,2295,5,2297,2293,5,5,5,5,2294,2293,2295,2296,
5,5,2299,5,2300,5,2299,2298,2300,2301,2302,2298,2303,2304,2303,2304,2318,5,2319,5,5,5,5,5,2318,2317,2319,2320,5,5,2318,5,
2319,5,2321,2317,5,5,5,5,2318,2317,2319,2320,5,5,2323,5,2324,5,2323,2322,2324,2325,2326,2322,2327,2328,2327,2328,2330,5,2331,5,
5,5,5,5,2330,2329,2331,2332,5,5,2330,5,2331,5,2333,2329,5,5,5,5,2330,2329,2331,2332,5,5,2335,5,2336,5,2335,2334,
2336,2337,2338,2334,2339,2340,2339,2340,2342,5,2343,5,5,5,5,5,2342,2341,2343,2344,5,5,2342,5,2343,5,2345,2341,5,5,5,5,
2342,2341,2343,2344,5,5,2347,5,2348,5,2347,2346,2348,2349,2350,2346,2351,2352,2351,2352,2354,5,2355,5,5,5,5,5,2354,2353,2355,2356,
5,5,2354,5,2355,5,2357,2353,5,5,5,5,2354,2353,2355,2356,5,5,2359,5,2360,5,2359,2358,2360,2361,2362,2358,2363,2364,2363,2364,
2366,5,2367,5,5,5,5,5,2366,2365,2367,2368,5,5,2366,5,2367,5,2369,2365,5,5,5,5,2366,2365,2367,2368,5,5,2371,5,
2372,5,2371,2370,2372,2373,2374,2370,2375,2376,2375,2376,2378,5,2379,5,5,5,5,5,2378,2377,2379,2380,5,5,2378,5,2379,5,2381,2377,
5,5,5,5,2378,2377,2379,2380,5,5,2383,5,2384,5,2383,2382,2384,2385,2386,2382,2387,2388,2387,2388,2422,5,2423,5,5,5,5,5,
2390,2389,2391,2392,5,5,2422,5,2423,5,2424,2421,5,5,5,5,2390,2389,2391,2392,5,5,2426,5,2427,5,2394,2393,2395,2396,2428,2425,
2429,2430,2397,2398,2400,5,2401,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,2399,5,5,5,5,5,5,5,5,
5,5,2404,5,2405,5,2404,2403,2405,2406,2407,2403,2408,2409,2408,2409,2411,5,2412,5,5,5,5,5,5,5,5,5,5,5,5,5,
5,5,5,2410,5,5,5,5,5,5,5,5,5,5,2415,5,2416,5,2415,2414,2416,2417,2418,2414,2419,2420,2419,2420,2432,5,2433,5,
5,5,5,5,2432,2431,2433,2434,5,5,2432,5,2433,5,2435,2431,5,5,5,5,2432,2431,2433,2434,5,5,2437,5,2438,5,2437,2436,
2438,2439,2440,2436,2441,2442,2441,2442,1516,5,1517,5,1516,1515,1517,1518,5,1515,1516,1515,1517,1518,5,1521,1520,1522,1523,1520,1525,1526,1528,5,
1529,5,1528,1527,1529,1530,5,1527,1528,1527,1529,1530,5,1533,1532,1534,1535,1532,1537,1538,1540,5,1541,5,1540,1539,1541,1542,5,1539,1540,1539,
1541,1542,5,1545,1544,1546,1547,1544,1549,1550,1552,5,1553,5,1552,1551,1553,1554,5,1551,1552,1551,1553,1554,5,1557,1556,1558,1559,1556,1561,1562,
1564,5,1565,5,1564,1563,1565,1566,5,1563,1564,1563,1565,1566,5,1569,1568,1570,1571,1568,1573,1574,1576,5,1577,5,5,5,5,5,5,1575,
5,5,5,5,5,1580,1579,1581,1582,1579,1584,1585,1587,5,1588,5,5,5,5,5,5,1586,5,5,5,5,5,1591,1590,1592,1593,1590,
1595,1596,1598,5,1599,5,1598,1597,1599,1600,5,1597,1598,1597,1599,1600,5,1603,1602,1604,1605,1602,1607,1608,1610,5,1611,5,1610,1609,1611,1612,
5,1609,1610,1609,1611,1612,5,1615,1614,1616,1617,1614,1619,1620,1622,5,1623,5,1622,1621,1623,1624,5,1621,1622,1621,1623,1624,5,1627,1626,1628,
1629,1626,1631,1632,1634,5,1635,5,1634,1633,1635,1636,5,1633,1634,1633,1635,1636,5,1639,1638,1640,1641,1638,1643,1644,1646,5,1647,5,1646,1645,
1647,1648,5,1645,1646,1645,1647,1648,5,1651,1650,1652,1653,1650,1655,1656,1658,5,1659,5,1658,1657,1659,1660,5,1657,1658,1657,1659,1660,5,1663,
1662,1664,1665,1662,1667,1668,1670,5,1671,5,1670,1669,1671,1672,5,1669,1670,1669,1671,1672,5,1675,1674,1676,1677,1674,1679,1680,1682,5,1683,5,
1682,1681,1683,1684,5,1681,1682,1681,1683,1684,5,1687,1686,1688,1689,1686,1691,1692,1694,5,1695,5,1694,1693,1695,1696,5,1693,1694,1693,1695,1696,
5,1699,1698,1700,1701,1698,1703,1704,1706,5,1707,5,1706,1705,1707,1708,5,1705,1706,1705,1707,1708,5,1711,1710,1712,1713,1710,1715,1716,1718,5,
1719,5,1718,1717,1719,1720,5,1717,1718,1717,1719,1720,5,1723,1722,1724,1725,1722,1727,1728,1730,5,1731,5,1730,1729,1731,1732,5,1729,1730,1729,
1731,1732,5,1735,1734,1736,1737,1734,1739,1740,1742,5,1743,5,1742,1741,1743,1744,5,1741,1742,1741,1743,1744,5,1747,1746,1748,1749,1746,1751,1752,
1778,5,1779,5,1778,1777,1779,1780,5,1777,1778,1777,1779,1780,5,1783,1782,1784,1785,1782,1787,1788,1754,5,1755,5,1754,1753,1755,1756,5,1753,
1754,1753,1755,1756,5,1759,1758,1760,1761,1758,1763,1764,1766,5,1767,5,1766,1765,1767,1768,5,1765,1766,1765,1767,1768,5,1771,1770,1772,1773,1770,
1775,1776,1790,5,1791,5,1790,1789,1791,1792,5,1789,1790,1789,1791,1792,5,1795,1794,1796,1797,1794,1799,1800,1802,5,1803,5,1802,1801,1803,1804,
5,1801,1802,1801,1803,1804,5,1807,1806,1808,1809,1806,1811,1812,1814,5,1815,5,1814,1813,1815,1816,5,1813,1814,1813,1815,1816,5,1819,1818,1820,
1821,1818,1823,1824,1826,5,1827,5,1826,1825,1827,1828,5,1825,1826,1825,1827,1828,5,1831,1830,1832,1833,1830,1835,1836,1838,5,1839,5,1838,1837,
1839,1840,5,1837,1838,1837,1839,1840,5,1843,1842,1844,1845,1842,1847,1848,1850,5,1851,5,1850,1849,1851,1852,5,1849,1850,1849,1851,1852,5,1855,
1854,1856,1857,1854,1859,1860,1894,5,1895,5,1862,1861,1863,1864,5,1893,1862,1861,1863,1864,5,1866,1865,1867,1868,1897,1869,1870,1872,5,1873,5,
5,5,5,5,5,1871,5,5,5,5,5,1876,1875,1877,1878,1875,1880,1881,1883,5,1884,5,5,5,5,5,5,1882,5,5,5,5,
5,1887,1886,1888,1889,1886,1891,1892,1904,5,1905,5,1904,1903,1905,1906,5,1903,1904,1903,1905,1906,5,1909,1908,1910,1911,1908,1913,1914,5,5,
2443,2444,5,5,5,2443,2444,5,2445,2446,2447,2448,2449,5,5,5,5,5,2450,2451,2452,2453,5,5,2450,2451,2452,2453,5,2454,2455,2456,
5,2454,2455,2456,2457,5,2458,2454,2455,2456,2457,5,2459,2460,2461,2462,2463,2468,2469,2470,2471,2472,2473,2474,2475,5,5,5,5,2476,2477,2478,
2479,5,2476,2477,2478,2479,5,2480,2481,2482,5,2480,2481,2482,2483,5,2484,2480,2481,2482,2483,5,5,5,5,5,2485,2486,2487,2488,5,2485,
2486,2487,2488,5,2489,2490,2491,5,2489,2490,2491,2492,5,2493,2489,2490,2491,2492,5,2494,2495,2496,5,2494,2495,2496,2497,5,2498,2494,2495,2496,
2497,5,2499,2500,2501,5,5,5,5,5,5,2499,2500,2501,2502,5,2499,2500,2501,2502,5,2503,5,5,5,5,5,2504,2505,2506,2507,2504,
2505,2506,5,2508,2509,2510,2511,5,2509,2510,2511,2512,5,2513,2509,2510,2511,2512,5,2514,2515,2516,2517,2518,2519,2520,2521,2518,2519,2520,5,2518,
2519,2520,2521,2522,2523,2524,2525,2526,2527,2528,2529,2530,2531,2532,2533,2534,2535,2536,2537,2538,2539,2540,2541,2542,2543,2544,2545,2546,2547,2548,2549,2550,
2551,2552,2553,2554,2555,2556,2557,2558,2559,2560,2561,2562,2563,2564,2565,2566,2567,2568,2572,2573,2574,2575,5,2573,2574,2575,2576,5,2577,2573,2574,2575,
2576,5,2578,2579,2580,2581,2582,2583,2584,2585,2586,5,5,5,5,2587,2588,2589,2590,5,5,2587,2588,2589,2590,5,2595,2596,2597,5,2595,2596,
2597,2598,5,2599,2595,2596,2597,2598,5,2600,2601,2602,5,2600,2601,2602,2603,5,2604,2600,2601,2602,2603,5,2605,2606,2607,2608,2609,2663,2662,2665,
5,2642,2643,2642,2643,5,2667,2644,2645,5,2669,5,2646,2647,2646,2647,5,2671,2648,2649,5,2650,2651,2652,2653,2677,2610,2611,5,5,2612,2613,
2612,2613,2614,5,2614,2615,2614,2615,5,5,5,5,2617,2616,2616,2618,2617,2616,2616,2618,2619,2620,5,5,5,5,2622,2621,2621,2623,2622,2621,
2621,2623,2624,2625,2626,5,2625,2626,5,2627,2625,2626,5,2628,2629,2630,5,2629,2630,5,2631,2629,2630,5,5,5,2632,2633,2632,2633,2634,5,
2634,2635,5,5,2634,2635,2634,2635,2634,2635,2636,2637,5,2639,2638,2641,5,2654,2655,5,2657,2656,2659,5,2660,2661,2591,2592,2593,2594,2681,2697,
2698,2699,2700,2701,2702,2703,2704,2705,2706,2707,2708,2709,2710,2711,2712,2713,2714,2715,2716,2717,2718,2719,2720,2721,2722,2723,2724,2725,2726,2727,2728,2729,
2730,2731,2732,2733,2734,2735,2736,2737,5,2738,5,2739,5,2740,2741,2742,2743,2744,2745,2746,2747,2748,2749,2750,2751,2752,2753,2754,2755,2756,2757,2758,
2759,2760,2761,2762,2763,2764,2765,2766,2767,2768,2769,2770,2771,2772,2773,2774,2775,2682,2683,2684,2685,2686,2687,2688,2689,2690,2691,2692,2693,2694,2695,2696,
2776,5,5,2777,2778,2777,2778,2779,5,2779,2780,2781,5,5,2782,2783,2782,2783,2784,5,2784,2785,2784,2785,2786,2787,2788,2789,2790,2791,2792,5,
2790,2791,2792,2793,5,2794,2790,2791,2792,2793,5,2795,2796,2797,2798,2799,2800,2801,2802,2803,5,5,5,5,2804,2805,2806,2807,5,5,2804,2805,
2806,2807,5,2813,5,2808,5,2808,2809,2808,2809,2810,2811,2812,2814,2815,2816,2817,2818,2819,5,2833,2834,5,2831,2830,2838,5,5,2840,2841,5,
5,2820,2821,2820,2821,5,5,2822,2823,2822,2823,2824,2825,2826,2827,2828,2829,2854,2853,2856,2842,2843,2844,2845,2846,2847,2848,2849,2850,2851,2852,2860,
2861,2862,2857,2858,2859,5,5,5,5,2894,2895,2896,2897,5,5,2894,2895,2896,2897,5,2898,2899,2900,5,2898,2899,2900,2901,5,2902,2898,2899,
2900,2901,5,2903,2904,2905,2906,2907,2908,2909,2910,5,2911,1507,1508,1509,1510,2915,1511,1512,1513,1514,2919,2464,2465,2466,2467,2923,2924,2925,2926,5,
2924,2925,2926,2927,5,2928,2924,2925,2926,2927,5,2929,2930,2931,2932,2933,2934,2935,2936,2937,2959,2959,2959,2960,2961,2964,2965,2966,5,2964,2965,2966,
2967,5,5,2964,2965,2966,2967,5,2968,2969,2970,2971,2972,2973,2974,2975,2976,2962,2963,5,5,2979,2979,2979,2980,2981,2945,5,2939,5,2939,2940,
2939,2940,2941,2942,2943,2944,2938,5,2951,2952,2953,2954,2955,2956,2957,2958,5,5,5,5,2947,2948,2949,2950,2982,2983,2984,5,2982,2983,2984,2985,
5,2986,2982,2983,2984,2985,5,2987,2988,2989,2990,2991,2992,2993,2994,2995,2996,2997,2998,5,2996,2997,2998,2999,5,3000,2996,2997,2998,2999,5,3001,
3002,3003,3004,3005,3006,3007,3008,3009,3010,3011,3012,5,3010,3011,3012,3013,5,3014,3010,3011,3012,3013,5,3015,3016,3017,3018,3019,3020,3021,3022,3023,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,5,5,5,5,
5,5,5,5,5,5,5,5,5,5,3026,3027,3028,3028,3029,3030,3030,3034,3035,3032,3032,3033,3036,3037,3037,3036,3039,3038,3038,3042,3042,3043,
3044,3045,5,3043,3044,3045,3046,5,3047,3043,3044,3045,3046,5,5,3049,3048,3051,5,3052,3053,3054,3055,5,5,5,5,3056,3057,3058,3059,5,
5,3056,3057,3058,3059,5,5,3060,3061,5,5,3062,3063,3064,5,3062,3063,3064,3065,5,3066,3062,3063,3064,3065,5,3067,3068,3069,3070,3071,3072,
3073,3074,5,3075,3086,3087,3088,5,3085,3089,3085,3090,3085,3089,3091,3092,3093,3094,3095,3096,5,3097,3098,3099,3100,3076,3077,3078,3079,5,3080,3081,
5,5,3082,5,3083,3084,3105,3106,3107,5,3104,3108,3104,3109,3104,3108,3110,3111,3112,3113,3114,3115,3116,5,3101,3102,5,5,3103,5,3117,3118,
3119,5,3120,3121,3122,3123,5,3124,3125,3126,5,5,3160,3161,3162,3163,3140,5,3131,5,3132,5,3142,5,3133,5,3133,3134,3133,3134,3135,5,
3135,3136,3135,3136,3137,3138,3127,3128,3127,3141,5,3145,5,3146,5,3144,5,3147,3148,3149,3150,3143,5,3151,5,3151,3152,3151,3152,3155,5,3155,
3156,3155,3156,3157,3158,3153,3154,3129,3130,3129,3164,5,3172,3173,3172,3173,3174,3175,3168,5,3168,3169,3168,3169,3170,3171,3176,5,3176,3177,3176,3177,
3178,3179,5,5,3231,3232,3231,3232,3233,3234,5,5,3241,3242,3241,3242,3243,3244,5,5,3235,3236,3235,3236,3237,3238,3239,3240,5,5,3251,3252,
3251,3252,3253,3254,3249,3250,3255,3256,5,5,3180,3181,3182,5,3206,3207,3208,3209,5,3184,3206,3207,3208,3209,5,3210,3211,3212,3213,3189,3190,5,
3192,3193,3194,5,3191,3195,3191,3196,3191,3195,3197,3198,3199,3200,3201,3202,3203,5,3204,3205,5,5,3214,3215,3216,3217,3219,3220,3221,5,3218,3222,
3218,3223,3218,3222,3224,3225,3226,3227,3228,3229,3230,5,3258,3257,3260,5,5,3262,3261,3264,5,3265,5,3273,3274,3273,3274,3275,3276,3269,5,3269,
3270,3269,3270,3271,3272,3277,5,3277,3278,3277,3278,3279,3280,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3282,
3282,3283,3283,3286,3286,3286,3286,3288,3288,3288,3288,3289,3289,3290,3290,3291,3291,3292,3292,3293,3293,3294,3294,3295,3295,3295,3295,3296,3296,3296,3296,3297,
3297,3302,3302,3301,3301,3303,3303,3303,3303,3304,3304,3304,3304,3305,3305,3305,3305,3306,3306,3306,3306,3307,3307,3307,3307,3308,3308,3308,3308,3309,3309,3309,
3309,3312,3312,3312,3312,3311,3311,3311,3311,3314,3314,3314,3314,3317,3317,3317,3317,3315,3315,3315,3315,3316,3316,3316,3316,3320,3320,3320,3320,3320,3320,3320,
3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3321,3321,3321,
3321,3322,3322,3322,3322,3325,3325,3327,3327,3328,3328,3329,3329,3332,3332,3332,3332,3334,3334,3336,3336,3337,3337,3338,3338,3338,3338,3340,3340,3341,3341,3341,
3341,3342,3342,3342,3342,3343,3343,3343,3343,3345,3345,3345,3345,3346,3346,3348,3349,3349,3349,3349,3349,3349,3349,3349,3349,3349,3349,3349,3349,3349,3349,3349,
3349,3349,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,
3350,3350,3350,3350,3350,3350,3351,5,3359,3360,3359,3360,3361,3362,3355,5,3355,3356,3355,3356,3357,3358,3363,5,3363,3364,3363,3364,3365,3366,5,5,
3418,3419,3418,3419,3420,3421,5,5,3428,3429,3428,3429,3430,3431,5,5,3422,3423,3422,3423,3424,3425,3426,3427,5,5,3438,3439,3438,3439,3440,3441,
3436,3437,3442,3443,3367,3368,3369,5,3393,3394,3395,3396,5,3371,3393,3394,3395,3396,5,3397,3398,3399,3400,3376,3377,5,3379,3380,3381,5,3378,3382,
3378,3383,3378,3382,3384,3385,3386,3387,3388,3389,3390,5,3391,3392,5,5,3401,3402,3403,3404,3406,3407,3408,5,3405,3409,3405,3410,3405,3409,3411,3412,
3413,3414,3415,3416,3417,3457,3458,3459,3460,3461,3467,3468,3469,3470,3471,3472,3473,3474,3475,3476,3462,3463,3464,3465,3466,5,5,5,5,5,5,5,
5,5,5,3444,3445,3446,3447,5,3448,3449,3450,3451,5,5,3452,1,5,3453,3454,3455,3456,3477,3478,3479,3480,3540,3541,3485,3486,3487,5,3485,
3486,3487,3488,5,3489,3485,3486,3487,3488,5,3490,3491,3492,3493,3494,3495,5,3496,3497,3498,3499,3502,3503,3504,3505,3506,3500,3501,3509,3510,3511,3512,
3513,3507,3508,3514,3515,3516,3517,3518,3481,3482,3483,3484,3523,3524,5,3526,3527,3528,5,3525,3529,3525,3530,3525,3529,3531,3532,3533,3534,3535,3536,3537,
5,3538,3539,5,3542,3542,3542,3542,5,5,5,5,3543,3544,3545,3546,5,5,3543,3544,3545,3546,5,3547,3548,3549,3550,3551,3552,3553,3554,3555,
3554,3555,3556,3557,3558,3559,3560,3561,5,3561,3562,3561,3562,3568,3569,3570,3571,3572,3573,3574,3580,3581,3575,3576,3577,3578,3579,3563,3564,3565,3566,3567,
3582,3582,3583,3584,3585,3586,3587,3588,3589,3590,3591,3592,3597,3596,3599,5,3600,3593,3594,3595,3601,3602,3603,3604,3605,3606,3607,3613,3614,3611,3609,3610,
3612,3615,3616,3617,3623,3624,3621,3619,3620,3622,3625,3626,3627,3628,3629,3630,3631,3632,3633,3634,3635,3636,3637,5,5,5,5,3638,3639,3640,3641,5,
5,3638,3639,3640,3641,5,5,3642,3643,5,5,5,3644,3645,5,3646,3647,3648,5,3646,3647,3648,3649,5,3650,3646,3647,3648,3649,5,3651,3652,
3653,3654,3655,3656,3657,3658,3659,3660,3661,3662,3663,5,3664,3665,5,5,3666,3667,3668,3669,3670,5,3668,3669,3670,3671,5,3672,3668,3669,3670,3671,
5,3673,3674,3675,3676,3677,3678,3679,3680,3681,5,5,5,5,3682,3683,3684,3685,5,5,3682,3683,3684,3685,5,5,3686,3687,5,5,5,3688,
3689,5,3690,3691,3692,5,3690,3691,3692,3693,5,3694,3690,3691,3692,3693,5,3695,3696,3697,3698,3699,3700,3701,3702,5,3703,3704,5,5,3715,3716,
3717,3718,3719,3720,3721,3722,5,5,5,5,3723,3724,3725,3726,5,5,3723,3724,3725,3726,5,5,5,5,5,3727,3728,3729,3730,5,5,3727,
3728,3729,3730,5,3731,3732,3733,5,3731,3732,3733,3734,5,3735,3731,3732,3733,3734,5,3736,3737,3738,5,3739,5,5,5,5,5,3740,3741,3742,
3743,5,5,3740,3741,3742,3743,5,3744,3745,3746,5,3744,3745,3746,3747,5,3748,3744,3745,3746,3747,5,3749,3750,3751,3752,3753,3754,3755,3756,3757,
3758,3759,3760,3761,3762,3763,3764,3765,3766,3767,3768,3769,3770,3771,3772,3773,3774,3775,3776,3777,3778,3779,3780,3781,5,5,5,5,3782,3783,3784,3785,
5,5,3782,3783,3784,3785,5,3786,3787,3788,5,3786,3787,3788,3789,5,3790,3786,3787,3788,3789,5,3791,3792,3793,3794,3795,3796,3797,3798,3863,3864,
3865,3866,3862,3799,3800,3801,3802,3854,3869,3870,3868,3872,3898,3874,3875,3876,5,3874,3875,3876,3877,5,3878,3874,3875,3876,3877,5,3879,3880,3881,3882,
3883,3891,3892,3893,5,3894,3886,3887,3888,3889,3890,3805,3806,3804,3808,3846,3810,3811,3812,5,3810,3811,3812,3813,5,3814,3810,3811,3812,3813,5,3815,
3816,3817,3818,3819,3824,5,3824,3825,3824,3825,3826,3827,3828,5,3828,3829,3828,3829,3839,3840,3841,5,3842,3830,3831,3832,3833,3834,1,3835,3836,3837,
3838,3901,3899,3900,3904,3902,3902,3903,3905,3906,3907,3908,3909,3909,3910,3911,3912,3913,3914,3915,3915,3916,3916,3917,3917,3918,3918,3919,3919,3920,3920,3921,
3922,3923,3924,3924,3925,3925,3926,3926,3705,3706,3707,3708,3709,3710,3711,3712,3713,3714,5,5,5,5,3927,3928,3929,3930,5,5,3927,3928,3929,3930,
5,5,5,5,5,3931,3932,3933,3934,5,5,3931,3932,3933,3934,5,3935,3936,3937,3938,5,3939,5,3940,3941,3942,5,3940,3941,3942,3943,5,
3944,3940,3941,3942,3943,5,3945,3946,3947,3948,3949,3950,3951,3952,3953,3956,3956,3954,3954,3954,3954,3954,3954,3954,3954,3954,3954,3955,3955,3957,3957,3958,
3958,3959,3959,3960,3960,3961,3961,3961,3961,3961,3961,3961,3961,3961,3961,3962,3962,3963,3963,3964,3964,3965,3965,3966,3966,3967,3967,3968,3968,3969,3969,3969,
3969,3969,3969,3969,3969,3969,3969,3969,3969,3969,3969,3969,3969,3969,3969,3970,3970,3971,3971,3972,3972,3972,3972,3972,3972,3972,3972,3973,3973,3973,3973,3974,
3974,3974,3974,3975,3975,3975,3975,3975,3975,3975,3975,3976,3976,3976,3976,3977,3977,3977,3977,3978,3978,3979,3979,3980,3980,3981,3981,3982,3982,3983,3983,3984,
3984,3985,3985,3986,3986,3986,3986,3986,3986,3986,3986,3987,3987,3987,3987,3987,3987,3987,3987,3988,3988,3988,3988,3989,3989,3990,3991,3992,3992,3992,3992,3992,
3992,3992,3992,3992,3992,3992,3992,3992,3992,3992,3992,3992,3992,3993,3993,3994,3994,3994,3994,3994,3994,3994,3994,3994,3994,3994,3994,3994,3994,3994,3994,3994,
3994,3995,3995,3996,3997,3998,3999,4000,4001,4002,4003,4004,4005,4006,4007,4006,4007,4008,4009,4010,4011,4012,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,8,8,8,11,8,8,8,8,11,8,8,8,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,
10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,8,11,8,8,8,8,11,8,8,8,8,11,8,
8,8,8,11,8,8,8,8,11,8,8,8,8,11,8,8,8,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,
11,13,13,13,12,13,13,13,13,12,13,13,13,13,12,13,13,13,13,12,13,13,13,13,12,13,13,13,13,12,13,13,
13,13,12,13,13,13,13,12,13,13,13,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,14,14,14,15,14,
14,14,14,15,14,14,14,14,15,14,14,14,14,15,14,14,14,14,15,14,14,14,14,15,14,14,14,14,15,14,14,14,
14,15,14,14,14,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,17,17,17,16,17,17,17,17,16,17,17,
17,17,16,17,17,17,17,16,17,17,17,17,16,17,17,17,17,16,17,17,17,17,16,17,17,17,17,16,17,17,17,16,
16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,18,18,18,19,18,18,18,18,19,18,18,18,18,19,18,18,18,
18,19,18,18,18,18,19,18,18,18,18,19,18,18,18,18,19,18,18,18,18,19,18,18,18,19,19,19,19,19,19,19,
19,19,19,19,19,19,19,19,19,22,22,22,20,22,22,22,22,20,22,22,22,22,20,22,22,22,22,20,22,22,22,22,
20,22,22,22,22,20,22,22,22,22,20,22,22,22,22,20,22,22,22,20,20,20,20,20,20,20,20,20,20,20,20,20,
20,20,20,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,24,25,24,25,24,25,24,25,24,25,24,25,24,
25,24,25,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,26,26,26,27,26,26,26,26,27,26,26,26,26,
27,26,26,26,26,27,26,26,26,26,27,26,26,26,26,27,26,26,26,26,27,26,26,26,26,27,26,26,26,27,27,27,
27,27,27,27,27,27,27,27,27,27,27,27,27,29,29,29,28,29,29,29,29,28,29,29,29,29,28,29,29,29,29,28,
29,29,29,29,28,29,29,29,29,28,29,29,29,29,28,29,29,29,29,28,29,29,29,28,28,28,28,28,28,28,28,28,
28,28,28,28,28,28,28,30,30,30,21,30,30,21,30,30,21,30,30,21,30,30,21,30,30,21,30,30,21,30,30,21,
30,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,32,32,32,40,32,32,40,32,32,40,32,32,40,
32,32,40,32,32,40,32,32,40,32,32,40,32,44,44,44,44,44,44,44,44,44,44,44,44,44,44,44,44,33,33,33,
33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,34,34,34,48,34,34,48,34,34,48,34,34,48,34,34,48,34,
34,48,34,34,48,34,34,48,34,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,35,35,35,35,35,35,35,
35,35,35,35,35,35,35,35,35,35,35,36,36,36,37,36,36,36,36,37,36,36,36,36,37,36,36,36,36,37,36,36,
36,36,37,36,36,36,36,37,36,36,36,36,37,36,36,36,36,37,36,36,36,37,37,37,37,37,37,37,37,37,37,37,
37,37,37,37,37,39,39,39,38,39,39,39,39,38,39,39,39,39,38,39,39,39,39,38,39,39,39,39,38,39,39,39,
39,38,39,39,39,39,38,39,39,39,39,38,39,39,39,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,41,
41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,45,45,45,45,45,45,45,45,45,
45,45,45,45,45,45,45,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,49,53,
53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,56,56,56,57,56,56,56,56,57,56,56,56,56,57,56,56,56,
56,57,56,56,56,56,57,56,56,56,56,57,56,56,56,56,57,56,56,56,56,57,56,56,56,57,57,57,57,57,57,57,
57,57,57,57,57,57,57,57,57,59,59,59,58,59,59,59,59,58,59,59,59,59,58,59,59,59,59,58,59,59,59,59,
58,59,59,59,59,58,59,59,59,59,58,59,59,59,59,58,59,59,59,58,58,58,58,58,58,58,58,58,58,58,58,58,
58,58,58,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,
60,60,60,60,60,60,60,60,60,60,60,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,
61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,62,62,62,42,62,62,62,62,42,62,62,62,62,
42,62,62,62,62,42,62,62,62,62,42,62,62,62,62,42,62,62,62,62,42,62,62,62,62,42,62,62,62,42,42,42,
42,42,42,42,42,42,42,42,42,42,42,42,42,63,63,63,43,63,63,63,63,43,63,63,63,63,43,63,63,63,63,43,
63,63,63,63,43,63,63,63,63,43,63,63,63,63,43,63,63,63,63,43,63,63,63,43,43,43,43,43,43,43,43,43,
43,43,43,43,43,43,43,64,64,64,50,64,64,64,64,50,64,64,64,64,50,64,64,64,64,50,64,64,64,64,50,64,
64,64,64,50,64,64,64,64,50,64,64,64,64,50,64,64,64,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,
50,65,65,65,51,65,65,65,65,51,65,65,65,65,51,65,65,65,65,51,65,65,65,65,51,65,65,65,65,51,65,65,
65,65,51,65,65,65,65,51,65,65,65,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,66,66,66,68,66,
66,66,66,68,66,66,66,66,68,66,66,66,66,68,66,66,66,66,68,66,66,66,66,68,66,66,66,66,68,66,66,66,
66,68,66,66,66,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,70,70,70,69,70,70,70,70,69,70,70,
70,70,69,70,70,70,70,69,70,70,70,70,69,70,70,70,70,69,70,70,70,70,69,70,70,70,70,69,70,70,70,69,
69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,71,71,71,72,71,71,71,71,72,71,71,71,71,72,71,71,71,
71,72,71,71,71,71,72,71,71,71,71,72,71,71,71,71,72,71,71,71,71,72,71,71,71,72,72,72,72,72,72,72,
72,72,72,72,72,72,72,72,72,74,74,74,73,74,74,74,74,73,74,74,74,74,73,74,74,74,74,73,74,74,74,74,
73,74,74,74,74,73,74,74,74,74,73,74,74,74,74,73,74,74,74,73,73,73,73,73,73,73,73,73,73,73,73,73,
73,73,73,75,75,75,46,75,75,75,75,46,75,75,75,75,46,75,75,75,75,46,75,75,75,75,46,75,75,75,75,46,
75,75,75,75,46,75,75,75,75,46,75,75,75,46,46,46,46,46,46,46,46,46,46,46,46,46,46,46,46,76,76,76,
47,76,76,76,76,47,76,76,76,76,47,76,76,76,76,47,76,76,76,76,47,76,76,76,76,47,76,76,76,76,47,76,
76,76,76,47,76,76,76,47,47,47,47,47,47,47,47,47,47,47,47,47,47,47,47,77,77,77,54,77,77,77,77,54,
77,77,77,77,54,77,77,77,77,54,77,77,77,77,54,77,77,77,77,54,77,77,77,77,54,77,77,77,77,54,77,77,
77,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,78,78,78,55,78,78,78,78,55,78,78,78,78,55,78,
78,78,78,55,78,78,78,78,55,78,78,78,78,55,78,78,78,78,55,78,78,78,78,55,78,78,78,55,55,55,55,55,
55,55,55,55,55,55,55,55,55,55,55,79,79,79,80,79,79,79,79,80,79,79,79,79,80,79,79,79,79,80,79,79,
79,79,80,79,79,79,79,80,79,79,79,79,80,79,79,79,79,80,79,79,79,80,80,80,80,80,80,80,80,80,80,80,
80,80,80,80,80,82,82,82,81,82,82,82,82,81,82,82,82,82,81,82,82,82,82,81,82,82,82,82,81,82,82,82,
82,81,82,82,82,82,81,82,82,82,82,81,82,82,82,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,83,
83,84,84,86,85,103,103,89,103,103,103,103,89,103,103,103,103,89,103,103,103,103,89,103,103,103,103,103,89,103,103,103,
89,103,103,103,89,103,103,103,89,103,103,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,104,104,90,104,104,
104,104,90,104,104,104,104,104,104,104,104,104,104,104,104,90,104,104,104,104,90,104,104,104,104,104,90,104,104,104,90,104,
104,104,90,104,104,104,90,104,104,90,90,90,90,90,90,90,90,90,90,90,90,90,90,90,90,105,105,87,105,105,105,105,
87,105,105,105,105,105,105,105,105,105,105,105,105,87,105,105,105,105,87,105,105,105,105,105,87,105,105,105,87,105,105,105,
87,105,105,105,87,105,105,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,102,102,88,102,102,102,102,88,102,
102,102,102,102,102,102,102,102,102,102,102,102,102,102,102,102,102,102,102,102,88,102,102,102,102,88,102,102,102,102,102,88,
102,102,102,88,102,102,102,88,102,102,102,88,102,102,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,106,97,
106,106,106,97,106,106,106,97,106,106,106,97,106,106,106,97,106,106,97,106,106,97,106,106,97,106,97,97,97,97,97,97,
97,97,97,97,97,97,97,97,97,97,110,95,110,110,110,95,110,110,110,95,110,110,110,95,110,110,110,95,110,110,95,110,
110,95,110,110,95,110,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,110,110,110,110,110,110,110,110,109,94,
109,109,109,94,109,109,109,94,109,109,109,94,109,109,109,94,109,109,94,109,109,94,109,109,94,109,94,94,94,94,94,94,
94,94,94,94,94,94,94,94,94,94,109,109,109,109,109,109,109,109,108,93,108,108,108,93,108,108,108,93,108,108,108,93,
108,108,108,93,108,108,93,108,108,93,108,108,93,108,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,108,108,
108,108,108,108,108,108,107,92,107,107,107,92,107,107,107,92,107,107,107,92,107,107,107,92,107,107,92,107,107,92,107,107,
92,107,92,92,92,92,92,92,92,92,92,92,92,92,92,92,92,92,107,107,107,107,107,107,107,107,114,114,114,114,114,114,
114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,
114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,
113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,
113,113,113,113,113,113,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,
112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,112,111,111,111,111,
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,
111,111,111,117,117,116,117,117,117,118,100,118,118,119,98,119,119,119,98,119,119,119,98,119,119,119,98,119,119,119,98,119,
119,98,119,119,98,119,119,98,119,98,98,98,98,98,98,98,98,98,98,98,98,98,98,98,98,118,100,118,118,118,100,118,
118,118,100,118,118,118,100,118,118,100,118,118,100,118,118,100,118,100,100,100,100,100,100,100,100,100,100,100,100,100,100,100,
100,117,116,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,116,117,117,117,117,116,117,117,
117,117,117,116,117,117,117,116,117,117,117,116,117,117,117,116,117,117,116,116,116,116,116,116,116,116,116,116,116,116,116,116,
116,116,120,91,120,120,121,96,121,121,121,96,121,121,121,96,121,121,121,96,121,121,121,96,121,121,96,121,121,96,121,121,
96,121,96,96,96,96,96,96,96,96,96,96,96,96,96,96,96,96,120,91,120,120,120,91,120,120,120,91,120,120,120,91,
120,120,91,120,120,91,120,120,91,120,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,122,122,115,122,122,122,
122,115,122,122,122,122,122,122,122,122,122,122,122,122,122,122,122,122,122,122,122,122,122,115,122,122,122,122,115,122,122,122,
122,122,115,122,122,122,115,122,122,122,115,122,122,122,115,122,122,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,
115,125,125,124,125,125,125,126,101,126,126,127,99,127,127,127,99,127,127,127,99,127,127,127,99,127,127,127,99,127,127,99,
127,127,99,127,127,99,127,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,126,101,126,126,126,101,126,126,126,
101,126,126,126,101,126,126,101,126,126,101,126,126,101,126,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,125,
124,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,124,125,125,125,125,124,125,125,125,125,
125,124,125,125,125,124,125,125,125,124,125,125,125,124,125,125,124,124,124,124,124,124,124,124,124,124,124,124,124,124,124,124,
128,128,123,128,128,128,128,123,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,123,128,128,
128,128,123,128,128,128,128,128,123,128,128,128,123,128,128,128,123,128,128,128,123,128,128,123,123,123,123,123,123,123,123,123,
123,123,123,123,123,123,123,135,135,133,135,135,135,136,142,136,136,136,142,136,136,136,142,136,136,136,142,136,136,136,142,136,
136,142,136,136,142,136,136,142,136,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,135,133,135,135,135,135,133,
135,135,135,135,133,135,135,135,135,135,133,135,135,135,133,135,135,135,133,135,135,135,133,135,135,133,133,133,133,133,133,133,
133,133,133,133,133,133,133,133,133,145,145,132,145,145,145,145,132,145,145,145,145,132,145,145,145,145,132,145,145,145,145,145,
132,145,145,145,132,145,145,145,132,145,145,145,132,145,145,132,132,132,132,132,132,132,132,132,132,132,132,132,132,132,132,146,
146,134,146,146,146,146,134,146,146,146,146,134,146,146,146,146,134,146,146,146,146,146,134,146,146,146,134,146,146,146,134,146,
146,146,134,146,146,134,134,134,134,134,134,134,134,134,134,134,134,134,134,134,134,147,147,129,147,147,147,147,129,147,147,147,
147,129,147,147,147,147,129,147,147,147,147,147,129,147,147,147,129,147,147,147,129,147,147,147,129,147,147,129,129,129,129,129,
129,129,129,129,129,129,129,129,129,129,129,144,144,131,144,144,144,144,131,144,144,144,144,131,144,144,144,144,131,144,144,144,
144,144,131,144,144,144,131,144,144,144,131,144,144,144,131,144,144,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,
131,148,143,148,148,148,143,148,148,148,143,148,148,148,143,148,148,148,143,148,148,143,148,148,143,148,148,143,148,143,143,143,
143,143,143,143,143,143,143,143,143,143,143,143,143,152,140,152,152,152,140,152,152,152,140,152,152,152,140,152,152,152,140,152,
152,140,152,152,140,152,152,140,152,140,140,140,140,140,140,140,140,140,140,140,140,140,140,140,140,152,152,152,152,152,152,152,
152,151,139,151,151,151,139,151,151,151,139,151,151,151,139,151,151,151,139,151,151,139,151,151,139,151,151,139,151,139,139,139,
139,139,139,139,139,139,139,139,139,139,139,139,139,151,151,151,151,151,151,151,151,150,138,150,150,150,138,150,150,150,138,150,
150,150,138,150,150,150,138,150,150,138,150,150,138,150,150,138,150,138,138,138,138,138,138,138,138,138,138,138,138,138,138,138,
138,150,150,150,150,150,150,150,150,149,137,149,149,149,137,149,149,149,137,149,149,149,137,149,149,149,137,149,149,137,149,149,
137,149,149,137,149,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,149,149,149,149,149,149,149,149,156,156,156,
156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,
156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,155,155,155,155,155,155,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,
154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,153,
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,157,157,158,158,130,158,158,158,159,141,159,
159,159,141,159,159,159,141,159,159,159,141,159,159,159,141,159,159,141,159,159,141,159,159,141,159,141,141,141,141,141,141,141,
141,141,141,141,141,141,141,141,141,158,130,158,158,158,158,130,158,158,158,158,130,158,158,158,158,158,130,158,158,158,130,158,
158,158,130,158,158,158,130,158,158,130,130,130,130,130,130,130,130,130,130,130,130,130,130,130,130,161,162,162,160,160,163,163,
164,164,165,165,166,166,167,167,168,168,169,169,170,170,171,171,171,171,171,172,172,173,174,174,174,174,174,174,175,175,175,176,
176,176,176,176,176,176,177,177,177,177,177,177,177,178,178,179,179,179,180,180,180,181,181,181,181,181,181,182,182,182,182,182,
182,183,183,183,183,183,183,184,184,184,184,184,184,185,185,185,185,185,185,185,186,186,186,186,186,186,186,187,187,187,188,188,
188,189,189,189,189,189,190,191,192,192,192,192,192,193,195,196,197,194,206,206,207,207,208,209,210,210,211,211,212,213,198,198,
198,198,198,199,199,199,199,199,200,200,200,200,200,201,201,201,201,201,202,202,202,202,202,203,203,203,203,203,204,204,204,204,
204,205,205,205,205,205,216,216,216,216,216,216,216,214,215,217,217,217,217,217,218,218,218,218,218,218,218,219,219,219,219,219,
219,219,220,220,220,221,221,221,222,222,222,222,222,222,223,223,223,223,223,223,224,225,225,225,225,226,226,226,226,227,227,227,
227,228,228,228,228,229,229,229,229,230,230,230,230,231,231,231,231,231,231,231,232,232,232,232,232,232,232,233,233,233,234,234,
234,235,235,235,235,235,235,236,236,236,236,236,236,250,251,252,253,260,260,264,260,260,260,261,261,265,261,261,261,262,262,262,
262,262,262,263,263,263,263,263,263,268,268,266,268,268,268,268,269,269,267,269,269,269,269,270,270,270,270,270,270,270,271,271,
271,271,271,271,271,272,272,272,272,272,272,272,273,273,273,273,273,273,273,274,274,274,275,275,275,276,276,276,277,277,277,278,
278,278,279,279,279,280,280,280,280,280,280,281,281,281,281,281,281,282,282,286,282,282,282,283,283,287,283,283,283,284,284,284,
284,284,284,285,285,285,285,285,285,290,290,288,290,290,290,290,291,291,289,291,291,291,291,292,292,292,292,292,292,292,293,293,
293,293,293,293,293,294,294,294,294,294,294,294,295,295,295,295,295,295,295,296,296,296,297,297,297,298,298,298,299,299,299,300,
300,300,301,301,301,302,302,302,302,302,302,303,303,303,303,303,303,304,304,304,304,304,304,304,305,305,305,305,305,305,305,306,
306,306,306,306,306,306,307,307,307,307,307,307,307,308,308,308,308,308,315,315,315,315,309,309,309,309,309,309,310,310,310,310,
310,310,311,311,311,311,311,311,311,312,312,312,312,312,312,312,313,313,313,314,314,314,316,317,317,317,317,317,318,318,319,319,
320,320,320,321,321,321,324,239,239,324,324,324,325,240,240,325,325,325,322,237,237,322,322,322,323,238,238,323,323,323,326,241,
241,326,327,242,242,327,327,327,328,243,243,328,328,328,330,331,332,329,244,244,329,329,329,334,333,245,245,333,333,333,335,246,
246,335,335,335,338,249,249,338,337,248,248,337,336,247,247,336,336,336,341,256,256,341,340,255,255,340,339,254,254,339,339,339,
344,259,259,344,343,258,258,343,342,257,257,342,342,342,345,345,345,345,345,345,345,346,346,346,346,346,346,346,347,347,347,348,
348,348,349,349,349,349,349,349,350,350,350,350,350,350,370,371,372,373,373,373,373,373,373,373,374,374,374,374,374,374,374,375,
375,375,376,376,376,377,377,377,377,377,377,378,378,378,378,378,378,379,379,379,379,379,380,380,380,380,380,380,383,353,353,383,
383,383,383,384,354,354,384,384,384,384,381,351,351,381,381,381,381,382,352,352,382,382,382,382,385,355,355,385,386,356,356,386,
386,386,388,358,358,388,387,357,357,387,387,387,389,359,359,389,389,389,390,360,360,390,390,390,392,362,362,392,391,361,361,391,
391,391,393,363,363,393,393,393,394,394,394,395,395,395,398,366,366,398,398,398,398,399,367,367,399,399,399,399,396,364,364,396,
396,396,396,397,365,365,397,397,397,397,400,368,368,400,400,400,400,401,369,369,401,401,401,401,402,402,402,402,402,402,403,403,
403,403,403,403,404,404,404,404,404,404,404,405,405,405,405,405,405,405,406,406,406,407,407,407,408,408,409,408,408,408,409,408,
409,408,408,409,408,408,411,411,411,411,411,411,411,411,411,412,412,412,412,412,412,412,412,412,410,410,410,413,413,410,413,413,
415,415,415,414,414,415,414,414,415,415,414,414,415,410,410,413,413,410,416,416,416,417,417,416,417,417,419,419,419,418,418,419,
418,418,419,419,418,418,419,416,416,417,417,416,420,420,420,421,421,420,421,421,424,424,424,422,422,424,422,422,424,424,422,422,
424,420,420,421,421,420,425,425,425,425,467,467,467,467,426,426,426,427,427,426,427,427,429,429,429,428,428,429,428,428,429,429,
428,428,429,426,426,427,427,426,430,430,423,431,431,431,431,430,430,423,432,432,440,444,444,444,433,433,433,433,432,432,440,444,
434,434,448,452,452,452,435,435,435,435,434,434,448,452,436,436,436,437,437,436,437,437,439,439,439,438,438,439,438,438,439,439,
438,438,439,436,436,437,437,436,441,445,441,441,445,445,445,441,441,449,453,449,449,453,453,453,449,449,456,456,456,457,457,456,
457,457,459,459,459,458,458,459,458,458,459,459,458,458,459,456,456,457,457,456,460,460,460,460,460,460,460,461,461,461,461,461,
461,461,462,462,462,442,442,462,442,442,463,463,463,443,443,463,443,443,463,463,443,443,463,462,462,442,442,462,464,464,464,450,
450,464,450,450,465,465,465,451,451,465,451,451,465,465,451,451,465,464,464,450,450,464,466,466,466,468,468,466,468,468,470,470,
470,469,469,470,469,469,470,470,469,469,470,466,466,468,468,466,471,471,471,472,472,471,472,472,474,474,474,473,473,474,473,473,
474,474,473,473,474,471,471,472,472,471,475,475,475,446,446,475,446,446,476,476,476,447,447,476,447,447,476,476,447,447,476,475,
475,446,446,475,477,477,477,454,454,477,454,454,478,478,478,455,455,478,455,455,478,478,455,455,478,477,477,454,454,477,479,479,
479,480,480,479,480,480,482,482,482,481,481,482,481,481,482,482,481,481,482,479,479,480,480,479,485,494,494,485,485,494,486,495,
495,486,486,495,483,496,496,483,483,496,484,493,493,484,484,493,499,499,500,500,501,501,489,504,489,489,504,491,503,491,491,503,
498,502,502,498,498,502,488,506,488,488,506,487,505,487,487,505,497,507,507,497,497,507,490,512,490,490,512,492,511,492,492,511,
509,510,510,509,509,510,508,513,513,508,508,513,514,514,524,522,524,524,522,519,521,521,519,519,521,518,526,526,518,518,526,520,
527,527,520,520,527,515,528,528,515,515,528,517,525,525,517,517,525,523,530,523,523,530,516,529,529,516,516,529,532,532,532,532,
532,532,532,532,532,532,532,532,532,532,532,532,532,532,533,533,533,533,533,533,533,533,533,533,533,533,533,533,531,531,534,534,
531,531,531,534,534,531,531,534,534,531,536,536,535,535,536,536,536,535,535,536,536,535,535,536,536,535,535,536,531,534,534,531,
537,537,538,538,537,537,537,538,538,537,537,538,538,537,540,540,539,539,540,540,540,539,539,540,540,539,539,540,540,539,539,540,
537,538,538,537,541,541,542,542,541,541,541,542,542,541,541,542,542,541,545,545,543,543,545,545,545,543,543,545,545,543,543,545,
545,543,543,545,541,542,542,541,546,546,546,546,547,548,591,547,548,591,547,548,591,547,548,591,549,549,550,550,549,549,549,550,
550,549,549,550,550,549,552,552,551,551,552,552,552,551,551,552,552,551,551,552,552,551,551,552,549,550,550,549,553,544,553,544,
553,544,554,554,554,554,553,544,555,563,567,555,563,567,555,563,567,556,556,556,556,555,563,567,557,571,575,557,571,575,557,571,
575,558,558,558,558,557,571,575,559,559,560,560,559,559,559,560,560,559,559,560,560,559,562,562,561,561,562,562,562,561,561,562,
562,561,561,562,562,561,561,562,559,560,560,559,564,568,564,564,564,568,564,564,568,564,564,568,564,564,572,576,572,572,572,576,
572,572,576,572,572,576,572,572,583,583,583,583,579,579,580,580,579,579,579,580,580,579,579,580,580,579,582,582,581,581,582,582,
582,581,581,582,582,581,581,582,582,581,581,582,579,580,580,579,584,584,584,584,584,584,584,584,584,584,585,585,585,585,585,585,
585,585,585,585,585,585,585,585,586,586,565,565,586,586,586,565,565,586,586,565,565,586,587,587,566,566,587,587,587,566,566,587,
587,566,566,587,587,566,566,587,586,565,565,586,588,588,573,573,588,588,588,573,573,588,588,573,573,588,589,589,574,574,589,589,
589,574,574,589,589,574,574,589,589,574,574,589,588,573,573,588,590,590,592,592,590,590,590,592,592,590,590,592,592,590,594,594,
593,593,594,594,594,593,593,594,594,593,593,594,594,593,593,594,590,592,592,590,595,595,596,596,595,595,595,596,596,595,595,596,
596,595,598,598,597,597,598,598,598,597,597,598,598,597,597,598,598,597,597,598,595,596,596,595,599,599,569,569,599,599,599,569,
569,599,599,569,569,599,600,600,570,570,600,600,600,570,570,600,600,570,570,600,600,570,570,600,599,569,569,599,601,601,577,577,
601,601,601,577,577,601,601,577,577,601,602,602,578,578,602,602,602,578,578,602,602,578,578,602,602,578,578,602,601,577,577,601,
603,603,604,604,603,603,603,604,604,603,603,604,604,603,606,606,605,605,606,606,606,605,605,606,606,605,605,606,606,605,605,606,
603,604,604,603,607,609,609,610,610,611,611,612,612,617,617,626,615,615,626,626,615,615,626,627,616,616,627,627,616,616,627,628,
613,613,628,628,613,613,628,625,608,608,625,608,608,624,614,614,624,624,614,614,624,632,627,632,627,633,628,633,628,624,631,624,
624,631,624,641,634,641,641,634,641,646,635,646,646,635,646,655,636,655,655,636,655,658,637,658,658,637,658,638,638,639,639,640,
640,643,620,620,643,643,620,620,643,642,622,622,642,642,622,622,642,641,630,630,641,641,630,630,641,645,619,619,645,645,619,619,
645,644,618,618,644,644,618,618,644,646,629,629,646,646,629,629,646,648,648,649,649,651,647,651,647,651,651,652,650,652,650,652,
652,657,621,621,657,657,621,621,657,656,623,623,656,656,623,623,656,655,654,654,655,655,654,654,655,658,653,653,658,658,653,653,
658,659,659,661,661,662,662,663,663,664,664,671,671,673,675,675,673,673,675,675,673,672,669,669,672,672,669,669,672,678,668,668,
678,678,668,668,678,679,670,670,679,679,670,670,679,680,665,665,680,680,665,665,680,677,660,660,677,660,660,676,667,667,676,676,
667,667,676,682,674,674,682,682,674,674,682,681,666,666,681,681,666,666,681,684,683,686,686,686,686,686,686,686,686,686,686,686,
686,686,686,686,686,686,686,686,686,686,686,686,686,685,685,687,685,685,685,685,685,687,685,685,685,685,685,685,685,687,685,685,
685,685,685,685,685,687,685,685,685,685,685,685,685,687,685,685,685,685,685,687,685,685,685,685,685,685,685,687,685,685,685,685,
685,685,685,687,685,685,685,685,685,685,685,687,685,685,685,685,685,687,685,685,685,685,685,685,685,687,685,685,685,685,685,685,
685,687,685,685,685,685,685,685,685,687,685,685,685,685,685,687,685,685,685,685,685,685,685,687,685,685,685,685,685,685,685,687,
685,685,685,685,685,685,685,687,685,685,685,685,685,687,685,685,685,685,685,685,685,687,685,685,685,685,685,685,685,687,685,685,
685,685,685,685,685,687,685,685,685,685,685,687,685,685,685,685,685,685,685,687,685,685,685,685,685,685,685,687,685,685,685,685,
685,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,
688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,688,689,689,689,689,689,689,689,689,689,689,689,
689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,
689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,
689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,
689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,
689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,
689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,
689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,689,
689,689,689,689,689,690,690,691,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,
690,690,690,690,690,691,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,
690,690,690,691,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,690,
690,691,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,690,690,691,
690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,
690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,690,690,691,690,690,690,690,690,692,692,692,692,692,692,692,
692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,
692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,
692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,692,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,
693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,
693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,693,694,694,694,694,694,694,694,694,694,694,694,694,694,
694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,
694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,694,695,695,696,695,695,695,695,695,696,695,695,
695,695,695,695,695,696,695,695,695,695,695,695,695,696,695,695,695,695,695,695,695,696,695,695,695,695,695,696,695,695,695,695,
695,695,695,696,695,695,695,695,695,695,695,696,695,695,695,695,695,695,695,696,695,695,695,695,695,696,695,695,695,695,695,695,
695,696,695,695,695,695,695,695,695,696,695,695,695,695,695,695,695,696,695,695,695,695,695,696,695,695,695,695,695,695,695,696,
695,695,695,695,695,695,695,696,695,695,695,695,695,695,695,696,695,695,695,695,695,696,695,695,695,695,695,695,695,696,695,695,
695,695,695,695,695,696,695,695,695,695,695,695,695,696,695,695,695,695,695,696,695,695,695,695,695,695,695,696,695,695,695,695,
695,695,695,696,695,695,695,695,695,697,697,697,697,697,697,697,697,697,697,697,697,697,697,697,697,697,697,697,697,697,697,697,
697,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,700,703,703,703,703,703,703,703,
703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,
703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,
703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,
703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,
703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,703,
703,703,703,703,703,703,703,703,703,703,703,703,703,704,704,704,704,704,704,704,704,704,704,704,704,704,704,704,704,704,704,704,
704,704,704,704,704,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,705,706,706,706,
706,706,706,706,706,706,706,706,706,706,706,706,706,706,706,706,706,706,706,706,706,707,707,698,707,707,707,707,707,698,707,707,
707,707,707,707,707,698,707,707,707,707,707,707,707,698,707,707,707,707,707,707,707,698,707,707,707,707,707,698,707,707,707,707,
707,707,707,698,707,707,707,707,707,707,707,698,707,707,707,707,707,707,707,698,707,707,707,707,707,698,707,707,707,707,707,707,
707,698,707,707,707,707,707,707,707,698,707,707,707,707,707,707,707,698,707,707,707,707,707,698,707,707,707,707,707,707,707,698,
707,707,707,707,707,707,707,698,707,707,707,707,707,707,707,698,707,707,707,707,707,698,707,707,707,707,707,707,707,698,707,707,
707,707,707,707,707,698,707,707,707,707,707,707,707,698,707,707,707,707,707,698,707,707,707,707,707,707,707,698,707,707,707,707,
707,707,707,698,707,707,707,707,707,708,708,701,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,708,708,708,708,
708,701,708,708,708,708,708,708,708,701,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,708,708,708,708,708,701,
708,708,708,708,708,708,708,701,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,
708,708,708,708,708,701,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,708,708,
708,708,708,701,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,708,708,708,708,
708,701,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,708,708,708,708,708,701,708,708,708,708,708,709,709,710,
709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,
709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,
709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,710,
709,709,709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,710,709,709,
709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,710,709,709,709,709,
709,709,709,710,709,709,709,709,709,709,709,710,709,709,709,709,709,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,
711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,
711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,
711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,
711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,
711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,711,
711,711,711,711,711,712,712,699,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,
712,712,712,712,712,699,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,
712,712,712,699,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,712,
712,699,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,712,712,699,
712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,
712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,712,712,699,712,712,712,712,712,713,713,702,713,713,713,713,
713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,702,
713,713,713,713,713,713,713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,702,713,713,
713,713,713,713,713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,702,713,713,713,713,
713,713,713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,702,713,713,713,713,713,713,
713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,713,713,702,713,713,713,713,713,702,713,713,713,713,713,713,713,702,
713,713,713,713,713,713,713,702,713,713,713,713,713,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,
714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,
714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,
714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,
714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,
714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,714,
714,715,715,715,715,715,715,715,715,715,715,716,717,718,718,718,718,718,718,718,718,718,718,743,743,743,743,743,743,743,743,743,
743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,
743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,743,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,
722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,722,721,721,721,721,721,721,
721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,
721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,721,
721,721,721,721,721,721,721,721,721,721,721,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,723,
723,723,723,723,723,723,723,723,723,723,723,723,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,
720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,720,
720,720,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,737,
737,737,737,737,737,737,737,737,737,737,737,737,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,
736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,736,
736,736,736,736,736,736,736,736,736,736,736,736,736,736,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,
727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,727,726,726,726,726,726,726,726,726,
726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,
726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,726,
726,726,726,726,726,726,726,726,726,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,728,
728,728,728,728,728,728,728,728,728,728,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,
725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,725,
725,725,725,725,725,725,725,725,725,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,
730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,730,729,729,729,729,729,729,729,729,729,729,729,729,729,
729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,
729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,729,
729,729,729,729,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,
734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,734,
734,734,734,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,
733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,733,732,732,732,732,732,732,732,
732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,732,
732,732,732,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,
731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,
731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,731,735,735,735,735,735,735,735,735,735,735,735,735,
735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,735,724,724,724,724,724,724,724,724,724,724,724,
724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,724,
724,724,724,724,724,724,724,724,724,724,724,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,
741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,741,
741,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,
740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,740,739,739,739,739,739,739,
739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,739,
739,739,739,739,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,
738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,738,
738,738,738,738,738,738,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,
742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,742,719,719,719,719,
719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,
719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,719,744,744,744,744,744,744,744,744,744,744,744,
744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,
744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,
744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,744,
744,744,744,744,744,744,744,744,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,
745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,
745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,
745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,745,
745,745,745,745,745,745,745,745,745,745,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,
749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,
749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,
749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,749,
749,749,749,749,749,749,749,749,749,749,749,749,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,
748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,
748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,
748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,748,
748,748,748,748,748,748,748,748,748,748,748,748,748,748,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,
747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,
747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,
747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,
747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,747,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,
751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,
751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,
751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,
751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,751,750,750,750,750,750,750,750,750,750,750,750,750,750,750,
750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,
750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,
750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,
750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,750,746,746,746,746,746,746,746,746,746,746,746,746,
746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,
746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,
746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,
746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,746,752,752,752,752,752,752,752,752,752,752,
752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,
752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,
752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,752,756,756,756,756,756,756,756,
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,
756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,756,755,755,755,755,755,755,755,755,755,755,
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,
755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,755,757,757,757,757,757,757,757,757,757,757,757,757,757,
757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,
757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,
757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,757,
757,757,757,757,757,757,757,757,757,757,757,757,757,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,
754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,
754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,
754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,754,788,788,788,788,788,788,788,788,788,788,
788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,
788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,
788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,788,
788,788,788,788,788,788,788,788,788,788,788,788,788,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,
790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,
790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,
790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,790,
790,790,790,790,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,
789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,
789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,
789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,
789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,789,787,787,787,
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,
787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,787,791,791,791,791,791,791,791,791,791,791,
791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,
791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,
791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,791,
791,791,791,791,791,791,791,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,
793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,
793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,793,
793,793,793,793,793,793,793,793,793,793,793,793,793,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,
792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,
792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,
792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,
792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,792,786,786,786,786,786,786,786,786,786,786,786,
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,
786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,786,795,795,795,
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,
795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,795,794,794,794,794,794,794,
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,
794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,794,761,761,761,761,761,761,
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,
761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,761,760,760,760,760,760,760,760,760,760,
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,
760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,760,762,762,762,762,762,762,762,762,762,762,762,762,
762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,
762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,
762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,762,
762,762,762,762,762,762,762,762,762,762,762,762,762,762,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,
759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,
759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,
759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,759,
759,759,759,759,759,759,759,759,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,
765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,
765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,
765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,765,767,
767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,
767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,
767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,
767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,767,766,766,766,766,766,766,766,766,766,766,
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,
766,766,766,766,766,766,766,766,766,766,766,766,766,766,766,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,
764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,
764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,
764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,
764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,764,
764,764,764,764,764,764,764,764,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,
768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,
768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,768,
768,768,768,768,768,768,768,768,768,768,768,768,768,768,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,
770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,
770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,
770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,770,769,769,769,769,769,769,769,769,769,769,769,769,
769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,
769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,
769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,
769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,769,763,763,763,763,
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,
763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,763,
763,763,763,763,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,
772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,772,
772,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,
771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,771,775,775,
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,
775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,775,777,777,777,777,777,777,777,777,777,777,777,777,777,
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,
777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,777,
777,777,777,777,777,777,777,777,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,776,
776,776,776,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,
774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,774,778,778,
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,
778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,778,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,
780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,780,
780,780,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,
779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,779,773,773,773,773,773,773,
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,
773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,773,784,784,784,784,784,784,784,784,784,784,784,784,784,784,
784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,
784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,
784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,784,
784,784,784,784,784,784,784,784,784,784,784,784,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,
783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,
783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,
783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,783,782,782,782,782,782,782,782,782,782,782,782,
782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,
782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,
782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,
782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,
782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,782,781,781,781,781,781,781,781,781,781,781,781,781,781,781,
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,
781,781,781,781,781,781,781,781,781,781,781,781,781,781,781,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,
785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,
785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,
785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,785,
785,785,785,785,785,785,785,785,785,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,
758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,
758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,
758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,758,798,798,798,798,798,798,798,798,798,798,798,798,798,798,
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,
798,798,798,798,798,798,798,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,
800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,800,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,
799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,799,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,
797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,797,801,801,801,801,801,801,801,801,801,801,801,801,801,801,
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,
801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,801,803,803,803,803,803,803,803,803,803,803,803,
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,
803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,803,
803,803,803,803,803,803,803,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,
802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,802,796,
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,807,807,807,807,807,807,807,807,807,
807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,
807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,
807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,807,
806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,
806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,
806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,806,
806,806,806,806,806,806,806,806,806,806,806,806,806,806,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,
805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,
805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,
805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,
805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,805,
805,805,805,805,805,805,805,805,805,805,805,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,
804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,
804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,
804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,804,
804,804,804,804,804,804,804,804,804,804,804,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,
808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,
808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,
808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,808,753,753,753,753,753,753,753,753,753,753,753,753,
753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,
753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,
753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,
753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,753,811,811,811,811,811,811,811,811,811,811,
811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,
811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,
811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,
811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,811,810,810,810,810,810,810,810,810,
810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,
810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,
810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,
810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,810,812,812,812,812,812,812,
812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,
812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,
812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,
812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,812,809,809,809,809,
809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,
809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,
809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,
809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,809,813,814,
1285,1285,1285,1285,1293,1283,1283,1293,1293,1283,1283,1293,1283,1283,1293,1293,1293,1283,1283,1293,1294,1284,1284,1294,1294,1284,1284,1294,1284,1284,1294,1294,
1294,1284,1284,1294,1295,1281,1281,1295,1295,1281,1281,1295,1281,1281,1295,1295,1295,1281,1281,1295,1292,1282,1282,1292,1292,1282,1282,1292,1282,1282,1292,1292,
1292,1282,1282,1292,1292,1298,1292,1292,1298,1298,1292,1298,1292,1303,1299,1303,1303,1299,1299,1303,1299,1303,1308,1300,1308,1308,1300,1300,1308,1300,1308,1311,
1301,1311,1311,1301,1301,1311,1301,1311,1314,1302,1314,1314,1302,1302,1314,1302,1314,1305,1288,1288,1305,1305,1288,1288,1305,1288,1288,1305,1305,1305,1288,1288,
1305,1304,1290,1290,1304,1304,1290,1290,1304,1290,1290,1304,1304,1304,1290,1290,1304,1303,1297,1297,1303,1303,1297,1297,1303,1297,1297,1303,1303,1303,1297,1297,
1303,1307,1287,1287,1307,1307,1287,1287,1307,1287,1287,1307,1307,1307,1287,1287,1307,1306,1286,1286,1306,1306,1286,1286,1306,1286,1286,1306,1306,1306,1286,1286,
1306,1308,1296,1296,1308,1308,1296,1296,1308,1296,1296,1308,1308,1308,1296,1296,1308,1313,1289,1289,1313,1313,1289,1289,1313,1289,1289,1313,1313,1313,1289,1289,
1313,1312,1291,1291,1312,1312,1291,1291,1312,1291,1291,1312,1312,1312,1291,1291,1312,1311,1310,1310,1311,1311,1310,1310,1311,1310,1310,1311,1311,1311,1310,1310,
1311,1314,1309,1309,1314,1314,1309,1309,1314,1309,1309,1314,1314,1314,1309,1309,1314,1321,1321,1321,1321,1323,1325,1325,1323,1323,1325,1325,1323,1325,1325,1323,
1323,1323,1325,1325,1323,1322,1319,1319,1322,1322,1319,1319,1322,1319,1319,1322,1322,1322,1319,1319,1322,1327,1318,1318,1327,1327,1318,1318,1327,1318,1318,1327,
1327,1327,1318,1318,1327,1328,1320,1320,1328,1328,1320,1320,1328,1320,1320,1328,1328,1328,1320,1320,1328,1329,1315,1315,1329,1329,1315,1315,1329,1315,1315,1329,
1329,1329,1315,1315,1329,1326,1317,1317,1326,1326,1317,1317,1326,1317,1317,1326,1326,1326,1317,1317,1326,1331,1324,1324,1331,1331,1324,1324,1331,1324,1324,1331,
1331,1331,1324,1324,1331,1330,1316,1316,1330,1330,1316,1316,1330,1316,1316,1330,1330,1330,1316,1316,1330,816,816,816,816,816,815,815,815,815,815,826,
826,817,826,826,828,828,827,828,828,820,820,821,821,822,822,818,822,822,824,825,825,819,825,825,823,829,844,832,832,845,833,833,
845,846,834,834,847,835,835,847,848,836,836,848,848,849,837,837,849,849,850,838,838,851,839,839,851,851,852,840,840,853,841,841,
853,830,830,830,830,830,831,831,831,831,831,842,842,842,843,843,843,843,843,854,854,854,854,854,855,855,855,855,855,857,857,857,
857,857,857,857,857,857,857,857,857,856,856,856,856,856,856,856,856,856,856,856,856,858,858,858,858,858,858,858,858,858,858,858,
858,858,858,859,859,859,859,859,859,859,859,859,859,859,859,859,859,860,860,860,860,860,860,860,860,860,860,860,860,860,860,861,
861,861,861,861,861,861,861,861,861,861,861,861,861,862,862,862,862,862,862,862,862,862,862,862,862,862,862,863,863,863,863,863,
863,863,863,863,863,863,863,863,863,864,864,864,864,864,864,864,864,864,864,864,864,864,864,865,865,865,865,865,865,865,865,865,
865,865,865,865,865,866,866,866,866,866,866,866,866,866,866,866,866,866,866,867,867,867,867,867,867,867,867,867,867,867,867,867,
867,868,868,868,868,868,868,868,868,868,868,868,868,868,868,869,869,869,869,869,869,869,869,869,869,869,869,869,869,870,870,870,
870,870,870,870,870,870,870,870,870,870,870,871,871,871,871,871,871,871,871,871,871,871,871,871,871,872,872,872,872,872,872,872,
872,872,872,872,872,872,872,873,873,873,873,873,873,873,873,873,873,873,873,873,873,874,874,874,874,874,874,874,874,874,874,874,
874,874,874,875,875,875,875,875,875,875,875,875,875,875,875,875,875,876,876,876,876,876,876,876,876,876,876,876,876,876,876,877,
877,877,877,877,877,877,877,877,877,877,877,877,877,878,878,878,878,878,878,878,878,878,878,878,878,878,878,879,879,879,879,879,
879,879,879,879,879,879,879,879,879,880,880,880,880,880,880,880,880,880,880,880,880,880,880,881,881,881,881,881,881,881,881,881,
881,881,881,881,881,882,882,882,882,882,882,882,882,882,882,882,882,882,882,883,883,883,883,883,883,883,883,883,883,883,883,883,
883,885,885,886,886,887,888,889,889,888,890,884,884,884,884,891,891,891,891,891,892,892,892,892,892,893,893,893,893,893,894,894,
894,894,894,895,895,895,895,895,896,896,896,896,896,897,897,897,897,897,898,898,898,898,898,899,899,899,899,899,900,900,900,900,
900,901,901,901,901,901,902,902,902,902,902,903,903,903,903,903,904,904,904,904,904,905,905,905,905,906,906,906,906,906,907,907,
907,907,907,908,908,908,908,908,909,909,909,909,909,910,910,910,910,911,911,911,911,911,910,912,912,912,912,912,913,913,913,913,
913,914,914,914,914,914,914,914,914,914,914,914,914,914,914,915,915,915,915,915,915,915,915,915,915,915,915,915,915,916,916,916,
916,916,916,916,916,916,916,916,916,916,916,917,917,917,917,917,917,917,917,917,917,917,917,917,917,918,918,918,918,918,918,918,
918,918,918,918,918,918,918,919,919,919,919,919,919,919,919,919,919,919,919,919,919,920,920,920,920,920,920,920,920,920,920,920,
920,920,920,921,921,921,921,921,921,921,921,921,921,921,921,921,921,922,922,922,922,922,922,922,922,922,922,922,922,922,922,923,
923,923,923,923,923,923,923,923,923,923,923,923,923,924,924,924,924,924,924,924,924,924,924,924,924,924,924,925,925,925,925,925,
925,925,925,925,925,925,925,925,925,926,926,926,926,926,926,926,926,926,926,926,926,926,926,927,927,927,927,927,927,927,927,927,
927,927,927,927,927,928,928,928,928,928,928,928,928,928,928,928,928,928,928,929,929,929,929,929,929,929,929,929,929,929,929,929,
929,930,930,930,930,930,930,930,930,930,930,930,930,930,930,931,931,931,931,931,931,931,931,931,931,931,931,931,931,932,932,932,
932,932,932,932,932,932,932,932,932,932,932,933,933,933,933,933,933,933,933,933,933,933,933,933,933,934,934,934,934,934,934,934,
934,934,934,934,934,934,934,935,935,935,935,935,935,935,935,935,935,935,935,935,935,936,936,936,936,936,936,936,936,936,936,936,
936,936,936,937,937,937,937,937,937,937,937,937,937,937,937,937,937,938,938,938,938,938,938,938,938,938,938,938,938,938,938,939,
939,939,939,939,939,939,939,939,939,939,939,939,939,940,940,940,940,940,941,941,941,941,941,942,942,942,942,942,943,943,943,943,
943,944,944,944,944,944,945,945,947,947,947,947,947,947,947,947,947,947,948,948,948,948,948,948,948,948,948,948,949,949,949,949,
949,949,949,949,949,949,950,950,950,950,950,950,950,950,950,950,946,946,946,946,946,946,946,946,946,946,951,951,952,952,953,953,
954,954,955,957,957,957,957,957,957,957,958,958,958,958,958,958,958,956,956,956,956,956,956,956,959,959,959,960,959,962,962,962,
963,963,963,963,962,964,964,964,965,965,965,965,964,961,961,961,966,966,966,966,961,967,967,967,968,968,968,968,967,969,969,969,
969,970,970,970,970,970,969,971,971,971,971,972,972,972,972,972,971,973,973,974,974,975,975,976,976,976,976,977,977,977,977,977,
976,978,978,978,978,979,979,979,979,979,978,980,980,980,980,981,981,981,981,981,980,982,982,982,982,983,983,983,983,983,982,984,
984,985,985,986,986,986,993,993,993,993,993,991,991,991,991,991,992,992,992,992,992,1036,1036,1036,1036,1037,1037,1037,1037,1038,1038,1038,
1038,1039,1039,1039,1039,1040,1040,1040,1040,1041,1041,1041,1041,1042,1042,1042,1042,1043,1043,1043,1043,1044,1044,1044,1044,1045,1045,1045,1045,1046,1046,1046,
1046,1047,1047,1047,1047,994,994,995,995,996,996,996,996,996,997,997,997,997,997,998,998,998,998,999,999,1000,1000,1001,1001,1001,1001,1001,
1002,1002,1002,1002,1002,1003,1003,1004,1004,1005,1005,1005,1005,1005,1006,1006,1006,1006,1006,1007,1007,1008,1008,1009,1009,1009,1009,1009,1010,1010,1010,1010,
1010,1011,1011,1012,1012,1013,1013,1013,1013,1013,1014,1014,1014,1014,1014,1015,1015,1015,1015,1016,1016,1017,1017,1018,1018,1018,1018,1018,1019,1019,1019,1019,
1019,1020,1020,1021,1021,1022,1022,1023,1023,1024,1024,1025,1025,1026,1026,1027,1027,1028,1028,1029,1029,1030,1030,1031,1031,1032,1032,1033,1033,1034,1034,1035,
1035,1048,1048,1048,1049,1049,1049,1049,1049,1050,1050,1050,1050,1050,1053,1053,1054,1054,1055,1055,1056,1056,1057,1057,1058,1058,1059,1059,1060,1060,1061,1061,
1061,1061,1061,1061,1061,1062,1062,1062,1062,1062,1062,1062,1064,1064,1063,1063,1063,1063,1063,1066,1065,1065,1067,1067,1067,1067,1067,1068,1068,1069,1069,1069,
1071,1071,1071,1072,1072,1072,1072,1072,1070,1070,1070,1070,1070,1073,1073,1073,1074,1074,1074,1075,1051,1051,1075,1075,1076,1052,1052,1076,1076,1078,989,989,
1078,1078,1079,990,990,1079,1079,1080,988,988,1080,1080,1077,987,987,1077,1077,1081,1081,1082,1082,1083,1083,1084,1084,1085,1085,1086,1086,1091,1091,1091,
1088,1091,1091,1092,1092,1092,1092,1092,1087,1087,1089,1090,1093,1093,1094,1094,1094,1094,1094,1095,1095,1095,1095,1095,1096,1211,1097,1097,1097,1097,1097,1098,
1098,1098,1098,1098,1099,1099,1099,1099,1099,1100,1100,1100,1100,1100,1101,1101,1101,1101,1101,1102,1102,1104,1104,1104,1104,1104,1104,1104,1104,1104,1104,1105,
1105,1105,1105,1105,1105,1105,1105,1105,1105,1106,1106,1106,1106,1106,1106,1106,1106,1106,1106,1107,1107,1107,1107,1107,1107,1107,1107,1107,1107,1103,1103,1103,
1103,1103,1103,1103,1103,1103,1103,1108,1108,1109,1109,1110,1110,1111,1111,1112,1112,1112,1112,1113,1113,1113,1113,1114,1114,1114,1114,1115,1115,1115,1115,1116,
1116,1116,1116,1116,1117,1117,1117,1117,1117,1118,1118,1118,1118,1118,1119,1119,1119,1119,1119,1126,1127,1120,1123,1121,1124,1122,1122,1122,1122,1122,1125,1125,
1125,1125,1125,1128,1128,1129,1129,1129,1136,1137,1130,1133,1131,1134,1132,1132,1132,1132,1132,1135,1135,1135,1135,1135,1138,1141,1141,1141,1141,1141,1142,1142,
1142,1142,1142,1143,1143,1143,1143,1143,1146,1146,1146,1144,1144,1144,1144,1144,1145,1145,1145,1145,1145,1139,1139,1139,1139,1139,1140,1140,1140,1140,1140,1153,
1153,1153,1153,1153,1147,1147,1148,1148,1149,1149,1149,1149,1150,1150,1150,1150,1151,1151,1151,1151,1151,1152,1154,1154,1154,1154,1154,1155,1155,1155,1155,1155,
1156,1156,1156,1157,1157,1157,1157,1157,1158,1158,1158,1158,1158,1159,1159,1159,1159,1159,1160,1160,1160,1160,1160,1161,1161,1161,1162,1162,1162,1162,1162,1163,
1163,1163,1163,1163,1164,1164,1164,1164,1164,1175,1167,1167,1176,1168,1168,1176,1177,1169,1169,1177,1177,1178,1170,1170,1178,1178,1179,1171,1171,1180,1172,1172,
1180,1180,1165,1165,1165,1165,1165,1166,1166,1166,1166,1166,1173,1173,1173,1174,1174,1174,1174,1174,1181,1181,1181,1181,1182,1182,1183,1183,1183,1183,1184,1184,
1184,1184,1186,1185,1188,1187,1189,1189,1189,1189,1189,1190,1190,1190,1190,1190,1191,1191,1191,1192,1191,1191,1193,1194,1194,1195,1195,1196,1196,1196,1198,1198,
1198,1198,1198,1198,1198,1199,1199,1199,1199,1199,1199,1199,1197,1197,1197,1197,1197,1197,1197,1201,1201,1201,1201,1201,1201,1201,1202,1202,1202,1202,1202,1202,
1202,1200,1200,1200,1200,1200,1200,1200,1206,1206,1206,1206,1206,1204,1204,1205,1205,1203,1203,1203,1203,1203,1214,1214,1214,1214,1214,1215,1215,1215,1215,1215,
1216,1216,1216,1212,1216,1216,1218,1217,1217,1217,1217,1217,1219,1219,1219,1219,1219,1220,1220,1220,1220,1220,1221,1221,1207,1208,1209,1210,1213,1222,1222,1222,
1222,1222,1223,1223,1223,1223,1223,1225,1224,1224,1224,1224,1224,1227,1227,1227,1227,1227,1227,1227,1228,1228,1228,1228,1228,1228,1228,1226,1226,1226,1226,1226,
1226,1226,1237,1237,1229,1237,1237,1238,1238,1239,1239,1232,1232,1233,1233,1234,1234,1230,1234,1234,1236,1236,1231,1236,1236,1235,1241,1241,1241,1240,1241,1241,
1242,1242,1242,1242,1242,1243,1243,1244,1244,1246,1246,1246,1245,1245,1245,1245,1245,1247,1247,1247,1264,1264,1248,1265,1265,1266,1266,1267,1267,1268,1268,1263,
1263,1263,1263,1263,1249,1250,1251,1252,1252,1253,1254,1254,1254,1255,1257,1256,1258,1260,1259,1261,1262,1270,1270,1269,1269,1269,1269,1271,1271,1271,1271,1271,
1272,1272,1272,1272,1272,1273,1273,1273,1273,1273,1274,1274,1274,1274,1274,1275,1275,1275,1276,1276,1276,1276,1276,1277,1277,1277,1277,1277,1278,1278,1278,1278,
1278,1279,1279,1279,1280,1280,1280,1280,1280,1339,1335,1339,1339,1339,1335,1339,1339,1339,1335,1339,1339,1339,1335,1339,1339,1335,1335,1335,1335,1339,1339,1339,
1339,1338,1334,1338,1338,1338,1334,1338,1338,1338,1334,1338,1338,1338,1334,1338,1338,1334,1334,1334,1334,1338,1338,1338,1338,1337,1333,1337,1337,1337,1333,1337,
1337,1337,1333,1337,1337,1337,1333,1337,1337,1333,1333,1333,1333,1337,1337,1337,1337,1336,1332,1336,1336,1336,1332,1336,1336,1336,1332,1336,1336,1336,1332,1336,
1336,1332,1332,1332,1332,1336,1336,1336,1336,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,1343,
1343,1343,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1342,1341,1341,1341,1341,1341,
1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1341,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,
1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1340,1351,1347,1351,1351,1351,1347,1351,1351,1351,1347,1351,1351,1351,1347,1351,1351,1347,1347,1347,
1347,1351,1351,1351,1351,1350,1346,1350,1350,1350,1346,1350,1350,1350,1346,1350,1350,1350,1346,1350,1350,1346,1346,1346,1346,1350,1350,1350,1350,1349,1345,1349,
1349,1349,1345,1349,1349,1349,1345,1349,1349,1349,1345,1349,1349,1345,1345,1345,1345,1349,1349,1349,1349,1348,1344,1348,1348,1348,1344,1348,1348,1348,1344,1348,
1348,1348,1344,1348,1348,1344,1344,1344,1344,1348,1348,1348,1348,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,1355,
1355,1355,1355,1355,1355,1355,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1354,1353,
1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1353,1352,1352,1352,1352,1352,1352,1352,1352,
1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1352,1356,1356,1357,1358,1359,1359,1360,1361,1362,1364,1364,1364,1364,1363,1363,
1363,1363,1428,1429,1430,1431,1432,1433,1433,1434,1434,1435,1365,1365,1365,1365,1365,1365,1365,1365,1365,1365,1365,1365,1365,1365,1365,1365,1365,1365,1366,1366,
1366,1368,1368,1368,1368,1367,1367,1367,1369,1369,1369,1371,1372,1374,1374,1374,1374,1370,1370,1370,1373,1375,1376,1376,1376,1377,1377,1378,1378,1376,1376,1376,
1376,1377,1377,1379,1379,1379,1379,1378,1378,1380,1380,1380,1376,1376,1376,1376,1377,1377,1379,1379,1379,1379,1378,1378,1381,1381,1381,1381,1381,1381,1381,1382,
1382,1382,1382,1382,1384,1384,1384,1384,1383,1383,1383,1383,1383,1385,1385,1385,1387,1388,1390,1386,1389,1386,1386,1386,1391,1393,1394,1392,1396,1396,1396,1396,
1395,1395,1395,1395,1398,1398,1397,1400,1400,1399,1402,1402,1401,1404,1404,1403,1406,1406,1406,1406,1405,1405,1406,1406,1406,1406,1405,1405,1405,1408,1408,1408,
1408,1407,1407,1407,1410,1410,1410,1410,1409,1409,1409,1410,1410,1410,1410,1409,1409,1411,1411,1411,1411,1411,1411,1412,1412,1412,1414,1414,1414,1414,1413,1413,
1413,1415,1420,1421,1422,1423,1423,1424,1424,1425,1425,1426,1426,1427,1427,1416,1417,1419,1418,1437,1437,1437,1437,1436,1436,1437,1437,1437,1437,1436,1436,1436,
1436,1436,1436,1439,1439,1439,1439,1438,1438,1439,1439,1439,1439,1438,1438,1438,1438,1438,1438,1441,1441,1441,1441,1440,1440,1441,1441,1441,1441,1440,1440,1442,
1442,1442,1442,1442,1442,1442,1443,1443,1443,1443,1443,1445,1445,1445,1445,1444,1444,1444,1444,1444,1446,1446,1446,1448,1448,1448,1448,1447,1447,1447,1447,1457,
1458,1459,1460,1460,1460,1460,1456,1456,1456,1461,1461,1460,1460,1460,1460,1456,1456,1462,1462,1462,1462,1462,1462,1462,1463,1463,1463,1463,1463,1465,1465,1465,
1465,1464,1464,1464,1464,1464,1466,1466,1466,1468,1467,1467,1467,1467,1467,1449,1450,1451,1453,1453,1452,1452,1455,1455,1454,1454,1470,1472,1472,1472,1472,1469,
1469,1469,1471,1469,1474,1474,1474,1474,1473,1473,1473,1473,1473,1476,1476,1476,1476,1475,1475,1475,1475,1475,1478,1478,1478,1478,1477,1477,1477,1477,1477,1480,
1482,1482,1482,1482,1479,1479,1479,1481,1479,1483,1483,1483,1483,1483,1483,1483,1484,1484,1484,1484,1484,1486,1486,1486,1486,1485,1485,1485,1485,1485,1487,1487,
1487,1489,1489,1488,1489,1489,1488,1488,1491,1491,1490,1490,1492,1492,1492,1493,1493,1494,1494,1492,1492,1492,1492,1493,1493,1495,1495,1495,1495,1494,1494,1496,
1496,1496,1492,1492,1492,1492,1493,1493,1495,1495,1495,1495,1494,1494,1497,1497,1497,1497,1497,1497,1497,1498,1498,1498,1498,1498,1500,1500,1500,1500,1499,1499,
1499,1499,1499,1501,1501,1501,1502,1502,1503,1503,1503,1503,1503,1505,1504,1504,1504,1504,1504,1506,1506,1506,1506,1506,1506,1507,1507,1507,1507,1508,1508,1510,
1510,1510,1510,1509,1509,1511,1511,1511,1511,1512,1512,1514,1514,1514,1514,1513,1513,1979,1980,1981,1982,1983,1984,1985,1986,1987,1988,1989,1990,1991,1992,1993,
1994,1995,1996,1997,1998,1999,2000,2001,2002,2003,2004,2005,2006,2007,2008,2009,2010,2011,2012,2013,2014,2015,2016,2017,2018,2019,2020,2021,2022,2023,2024,2025,
2026,2027,2028,2029,2030,2031,2032,2033,2034,2035,2036,2037,2038,2039,2040,2041,2042,1915,1916,1917,1918,1919,1920,1921,1922,1923,1924,1925,1926,1927,1928,1929,
1930,1931,1932,1933,1934,1935,1936,1937,1938,1939,1940,1941,1942,1943,1944,1945,1946,1947,1948,1949,1950,1951,1952,1953,1954,1955,1956,1957,1958,1959,1960,1961,
1962,1963,1964,1965,1966,1967,1968,1969,1970,1971,1972,1973,1974,1975,1976,1977,1978,2044,2044,2045,2045,2043,2043,2043,2043,2044,2044,2046,2046,2046,2046,2045,
2045,2047,2047,2043,2043,2043,2043,2043,2044,2044,2046,2046,2046,2046,2045,2045,2048,2048,2048,2048,2049,2049,2049,2049,2049,2051,2051,2051,2051,2050,2050,2050,
2050,2050,2052,2052,2048,2053,2053,2053,2053,2053,2054,2054,2054,2054,2054,2056,2056,2057,2057,2055,2055,2055,2055,2056,2056,2058,2058,2058,2058,2057,2057,2059,
2059,2055,2055,2055,2055,2055,2056,2056,2058,2058,2058,2058,2057,2057,2060,2060,2060,2060,2061,2061,2061,2061,2061,2063,2063,2063,2063,2062,2062,2062,2062,2062,
2064,2064,2060,2065,2065,2065,2065,2065,2066,2066,2066,2066,2066,2068,2068,2069,2069,2067,2067,2067,2067,2068,2068,2070,2070,2070,2070,2069,2069,2071,2071,2067,
2067,2067,2067,2067,2068,2068,2070,2070,2070,2070,2069,2069,2072,2072,2072,2072,2073,2073,2073,2073,2073,2075,2075,2075,2075,2074,2074,2074,2074,2074,2076,2076,
2072,2077,2077,2077,2077,2077,2078,2078,2078,2078,2078,2080,2080,2081,2081,2079,2079,2079,2079,2080,2080,2082,2082,2082,2082,2081,2081,2083,2083,2079,2079,2079,
2079,2079,2080,2080,2082,2082,2082,2082,2081,2081,2084,2084,2084,2084,2085,2085,2085,2085,2085,2087,2087,2087,2087,2086,2086,2086,2086,2086,2088,2088,2084,2089,
2089,2089,2089,2089,2090,2090,2090,2090,2090,2092,2092,2093,2093,2091,2091,2092,2094,2094,2093,2095,2095,2091,2091,2091,2092,2094,2094,2093,2096,2096,2097,2097,
2097,2097,2099,2099,2098,2098,2098,2098,2100,2100,2096,2101,2101,2101,2101,2102,2102,2102,2102,2104,2105,2106,2103,2107,2107,2108,2108,2108,2108,2110,2110,2109,
2109,2109,2109,2111,2111,2107,2112,2112,2112,2112,2113,2113,2113,2113,2115,2116,2117,2114,2118,2118,2119,2119,2119,2119,2121,2121,2120,2120,2120,2120,2122,2122,
2118,2123,2123,2123,2123,2124,2124,2124,2124,2126,2126,2127,2127,2125,2125,2125,2125,2126,2126,2128,2128,2128,2128,2127,2127,2129,2129,2125,2125,2125,2125,2125,
2126,2126,2128,2128,2128,2128,2127,2127,2130,2130,2130,2130,2131,2131,2131,2131,2131,2133,2133,2133,2133,2132,2132,2132,2132,2132,2134,2134,2130,2135,2135,2135,
2135,2135,2136,2136,2136,2136,2136,2138,2138,2139,2139,2137,2137,2137,2137,2138,2138,2140,2140,2140,2140,2139,2139,2141,2141,2137,2137,2137,2137,2137,2138,2138,
2140,2140,2140,2140,2139,2139,2142,2142,2142,2142,2143,2143,2143,2143,2143,2145,2145,2145,2145,2144,2144,2144,2144,2144,2146,2146,2142,2147,2147,2147,2147,2147,
2148,2148,2148,2148,2148,2150,2150,2151,2151,2149,2149,2149,2149,2150,2150,2152,2152,2152,2152,2151,2151,2153,2153,2149,2149,2149,2149,2149,2150,2150,2152,2152,
2152,2152,2151,2151,2154,2154,2154,2154,2155,2155,2155,2155,2155,2157,2157,2157,2157,2156,2156,2156,2156,2156,2158,2158,2154,2159,2159,2159,2159,2159,2160,2160,
2160,2160,2160,2162,2162,2163,2163,2161,2161,2161,2161,2162,2162,2164,2164,2164,2164,2163,2163,2165,2165,2161,2161,2161,2161,2161,2162,2162,2164,2164,2164,2164,
2163,2163,2166,2166,2166,2166,2167,2167,2167,2167,2167,2169,2169,2169,2169,2168,2168,2168,2168,2168,2170,2170,2166,2171,2171,2171,2171,2171,2172,2172,2172,2172,
2172,2174,2174,2175,2175,2173,2173,2173,2173,2174,2174,2176,2176,2176,2176,2175,2175,2177,2177,2173,2173,2173,2173,2173,2174,2174,2176,2176,2176,2176,2175,2175,
2178,2178,2178,2178,2179,2179,2179,2179,2179,2181,2181,2181,2181,2180,2180,2180,2180,2180,2182,2182,2178,2183,2183,2183,2183,2183,2184,2184,2184,2184,2184,2186,
2186,2187,2187,2185,2185,2185,2185,2186,2186,2188,2188,2188,2188,2187,2187,2189,2189,2185,2185,2185,2185,2185,2186,2186,2188,2188,2188,2188,2187,2187,2190,2190,
2190,2190,2191,2191,2191,2191,2191,2193,2193,2193,2193,2192,2192,2192,2192,2192,2194,2194,2190,2195,2195,2195,2195,2195,2196,2196,2196,2196,2196,2198,2198,2199,
2199,2197,2197,2197,2197,2198,2198,2200,2200,2200,2200,2199,2199,2201,2201,2197,2197,2197,2197,2197,2198,2198,2200,2200,2200,2200,2199,2199,2202,2202,2202,2202,
2203,2203,2203,2203,2203,2205,2205,2205,2205,2204,2204,2204,2204,2204,2206,2206,2202,2207,2207,2207,2207,2207,2208,2208,2208,2208,2208,2210,2210,2211,2211,2209,
2209,2209,2209,2210,2210,2212,2212,2212,2212,2211,2211,2213,2213,2209,2209,2209,2209,2209,2210,2210,2212,2212,2212,2212,2211,2211,2214,2214,2214,2214,2215,2215,
2215,2215,2215,2217,2217,2217,2217,2216,2216,2216,2216,2216,2218,2218,2214,2219,2219,2219,2219,2219,2220,2220,2220,2220,2220,2222,2222,2223,2223,2221,2221,2221,
2221,2222,2222,2224,2224,2224,2224,2223,2223,2225,2225,2221,2221,2221,2221,2221,2222,2222,2224,2224,2224,2224,2223,2223,2226,2226,2226,2226,2227,2227,2227,2227,
2227,2229,2229,2229,2229,2228,2228,2228,2228,2228,2230,2230,2226,2231,2231,2231,2231,2231,2232,2232,2232,2232,2232,2234,2234,2235,2235,2233,2233,2233,2233,2234,
2234,2236,2236,2236,2236,2235,2235,2237,2237,2233,2233,2233,2233,2233,2234,2234,2236,2236,2236,2236,2235,2235,2238,2238,2238,2238,2239,2239,2239,2239,2239,2241,
2241,2241,2241,2240,2240,2240,2240,2240,2242,2242,2238,2243,2243,2243,2243,2243,2244,2244,2244,2244,2244,2246,2246,2247,2247,2245,2245,2245,2245,2246,2246,2248,
2248,2248,2248,2247,2247,2249,2249,2245,2245,2245,2245,2245,2246,2246,2248,2248,2248,2248,2247,2247,2250,2250,2250,2250,2251,2251,2251,2251,2251,2253,2253,2253,
2253,2252,2252,2252,2252,2252,2254,2254,2250,2255,2255,2255,2255,2255,2256,2256,2256,2256,2256,2258,2258,2259,2259,2257,2257,2257,2257,2258,2258,2260,2260,2260,
2260,2259,2259,2261,2261,2257,2257,2257,2257,2257,2258,2258,2260,2260,2260,2260,2259,2259,2262,2262,2262,2262,2263,2263,2263,2263,2263,2265,2265,2265,2265,2264,
2264,2264,2264,2264,2266,2266,2262,2267,2267,2267,2267,2267,2268,2268,2268,2268,2268,2270,2270,2271,2271,2269,2269,2269,2269,2270,2270,2272,2272,2272,2272,2271,
2271,2273,2273,2269,2269,2269,2269,2269,2270,2270,2272,2272,2272,2272,2271,2271,2274,2274,2274,2274,2275,2275,2275,2275,2275,2277,2277,2277,2277,2276,2276,2276,
2276,2276,2278,2278,2274,2279,2279,2279,2279,2279,2280,2280,2280,2280,2280,2306,2306,2307,2307,2305,2305,2305,2305,2306,2306,2308,2308,2308,2308,2307,2307,2309,
2309,2305,2305,2305,2305,2305,2306,2306,2308,2308,2308,2308,2307,2307,2310,2310,2310,2310,2311,2311,2311,2311,2311,2313,2313,2313,2313,2312,2312,2312,2312,2312,
2314,2314,2310,2315,2315,2315,2315,2315,2316,2316,2316,2316,2316,2282,2282,2283,2283,2281,2281,2281,2281,2282,2282,2284,2284,2284,2284,2283,2283,2285,2285,2281,
2281,2281,2281,2281,2282,2282,2284,2284,2284,2284,2283,2283,2286,2286,2286,2286,2287,2287,2287,2287,2287,2289,2289,2289,2289,2288,2288,2288,2288,2288,2290,2290,
2286,2291,2291,2291,2291,2291,2292,2292,2292,2292,2292,2294,2294,2295,2295,2293,2293,2293,2293,2294,2294,2296,2296,2296,2296,2295,2295,2297,2297,2293,2293,2293,
2293,2293,2294,2294,2296,2296,2296,2296,2295,2295,2298,2298,2298,2298,2299,2299,2299,2299,2299,2301,2301,2301,2301,2300,2300,2300,2300,2300,2302,2302,2298,2303,
2303,2303,2303,2303,2304,2304,2304,2304,2304,2318,2318,2319,2319,2317,2317,2317,2317,2318,2318,2320,2320,2320,2320,2319,2319,2321,2321,2317,2317,2317,2317,2317,
2318,2318,2320,2320,2320,2320,2319,2319,2322,2322,2322,2322,2323,2323,2323,2323,2323,2325,2325,2325,2325,2324,2324,2324,2324,2324,2326,2326,2322,2327,2327,2327,
2327,2327,2328,2328,2328,2328,2328,2330,2330,2331,2331,2329,2329,2329,2329,2330,2330,2332,2332,2332,2332,2331,2331,2333,2333,2329,2329,2329,2329,2329,2330,2330,
2332,2332,2332,2332,2331,2331,2334,2334,2334,2334,2335,2335,2335,2335,2335,2337,2337,2337,2337,2336,2336,2336,2336,2336,2338,2338,2334,2339,2339,2339,2339,2339,
2340,2340,2340,2340,2340,2342,2342,2343,2343,2341,2341,2341,2341,2342,2342,2344,2344,2344,2344,2343,2343,2345,2345,2341,2341,2341,2341,2341,2342,2342,2344,2344,
2344,2344,2343,2343,2346,2346,2346,2346,2347,2347,2347,2347,2347,2349,2349,2349,2349,2348,2348,2348,2348,2348,2350,2350,2346,2351,2351,2351,2351,2351,2352,2352,
2352,2352,2352,2354,2354,2355,2355,2353,2353,2353,2353,2354,2354,2356,2356,2356,2356,2355,2355,2357,2357,2353,2353,2353,2353,2353,2354,2354,2356,2356,2356,2356,
2355,2355,2358,2358,2358,2358,2359,2359,2359,2359,2359,2361,2361,2361,2361,2360,2360,2360,2360,2360,2362,2362,2358,2363,2363,2363,2363,2363,2364,2364,2364,2364,
2364,2366,2366,2367,2367,2365,2365,2365,2365,2366,2366,2368,2368,2368,2368,2367,2367,2369,2369,2365,2365,2365,2365,2365,2366,2366,2368,2368,2368,2368,2367,2367,
2370,2370,2370,2370,2371,2371,2371,2371,2371,2373,2373,2373,2373,2372,2372,2372,2372,2372,2374,2374,2370,2375,2375,2375,2375,2375,2376,2376,2376,2376,2376,2378,
2378,2379,2379,2377,2377,2377,2377,2378,2378,2380,2380,2380,2380,2379,2379,2381,2381,2377,2377,2377,2377,2377,2378,2378,2380,2380,2380,2380,2379,2379,2382,2382,
2382,2382,2383,2383,2383,2383,2383,2385,2385,2385,2385,2384,2384,2384,2384,2384,2386,2386,2382,2387,2387,2387,2387,2387,2388,2388,2388,2388,2388,2422,2422,2423,
2423,2424,2424,2421,2426,2426,2426,2427,2427,2427,2428,2428,2425,2429,2429,2429,2430,2430,2430,2389,2389,2390,2392,2392,2391,2389,2389,2390,2392,2392,2391,2393,
2393,2394,2396,2396,2395,2397,2398,2400,2401,2402,2399,2403,2403,2404,2404,2404,2404,2406,2406,2405,2405,2405,2405,2407,2407,2403,2408,2408,2408,2408,2409,2409,
2409,2409,2411,2412,2413,2410,2414,2414,2415,2415,2415,2415,2417,2417,2416,2416,2416,2416,2418,2418,2414,2419,2419,2419,2419,2420,2420,2420,2420,2432,2432,2433,
2433,2431,2431,2431,2431,2432,2432,2434,2434,2434,2434,2433,2433,2435,2435,2431,2431,2431,2431,2431,2432,2432,2434,2434,2434,2434,2433,2433,2436,2436,2436,2436,
2437,2437,2437,2437,2437,2439,2439,2439,2439,2438,2438,2438,2438,2438,2440,2440,2436,2441,2441,2441,2441,2441,2442,2442,2442,2442,2442,1516,1516,1517,1517,1515,
1515,1515,1515,1515,1515,1515,1515,1515,1515,1515,1515,1516,1516,1518,1518,1518,1518,1517,1517,1519,1519,1515,1515,1515,1515,1515,1515,1515,1515,1515,1515,1515,
1515,1515,1516,1516,1518,1518,1518,1518,1517,1517,1520,1520,1520,1520,1520,1520,1520,1520,1520,1520,1520,1520,1521,1521,1521,1521,1521,1523,1523,1523,1523,1522,
1522,1522,1522,1522,1524,1524,1520,1525,1525,1525,1525,1525,1526,1526,1526,1526,1526,1528,1528,1529,1529,1527,1527,1527,1527,1527,1527,1527,1527,1527,1527,1527,
1527,1528,1528,1530,1530,1530,1530,1529,1529,1531,1531,1527,1527,1527,1527,1527,1527,1527,1527,1527,1527,1527,1527,1527,1528,1528,1530,1530,1530,1530,1529,1529,
1532,1532,1532,1532,1532,1532,1532,1532,1532,1532,1532,1532,1533,1533,1533,1533,1533,1535,1535,1535,1535,1534,1534,1534,1534,1534,1536,1536,1532,1537,1537,1537,
1537,1537,1538,1538,1538,1538,1538,1540,1540,1541,1541,1539,1539,1539,1539,1539,1539,1539,1539,1539,1539,1539,1539,1540,1540,1542,1542,1542,1542,1541,1541,1543,
1543,1539,1539,1539,1539,1539,1539,1539,1539,1539,1539,1539,1539,1539,1540,1540,1542,1542,1542,1542,1541,1541,1544,1544,1544,1544,1544,1544,1544,1544,1544,1544,
1544,1544,1545,1545,1545,1545,1545,1547,1547,1547,1547,1546,1546,1546,1546,1546,1548,1548,1544,1549,1549,1549,1549,1549,1550,1550,1550,1550,1550,1552,1552,1553,
1553,1551,1551,1551,1551,1551,1551,1551,1551,1551,1551,1551,1551,1552,1552,1554,1554,1554,1554,1553,1553,1555,1555,1551,1551,1551,1551,1551,1551,1551,1551,1551,
1551,1551,1551,1551,1552,1552,1554,1554,1554,1554,1553,1553,1556,1556,1556,1556,1556,1556,1556,1556,1556,1556,1556,1556,1557,1557,1557,1557,1557,1559,1559,1559,
1559,1558,1558,1558,1558,1558,1560,1560,1556,1561,1561,1561,1561,1561,1562,1562,1562,1562,1562,1564,1564,1565,1565,1563,1563,1563,1563,1563,1563,1564,1566,1566,
1565,1567,1567,1563,1563,1563,1563,1563,1563,1563,1564,1566,1566,1565,1568,1568,1568,1568,1568,1568,1569,1569,1569,1569,1571,1571,1570,1570,1570,1570,1572,1572,
1568,1573,1573,1573,1573,1574,1574,1574,1574,1576,1577,1578,1575,1579,1579,1579,1579,1579,1579,1580,1580,1580,1580,1582,1582,1581,1581,1581,1581,1583,1583,1579,
1584,1584,1584,1584,1585,1585,1585,1585,1587,1588,1589,1586,1590,1590,1590,1590,1590,1590,1591,1591,1591,1591,1593,1593,1592,1592,1592,1592,1594,1594,1590,1595,
1595,1595,1595,1596,1596,1596,1596,1598,1598,1599,1599,1597,1597,1597,1597,1597,1597,1597,1597,1597,1597,1597,1597,1598,1598,1600,1600,1600,1600,1599,1599,1601,
1601,1597,1597,1597,1597,1597,1597,1597,1597,1597,1597,1597,1597,1597,1598,1598,1600,1600,1600,1600,1599,1599,1602,1602,1602,1602,1602,1602,1602,1602,1602,1602,
1602,1602,1603,1603,1603,1603,1603,1605,1605,1605,1605,1604,1604,1604,1604,1604,1606,1606,1602,1607,1607,1607,1607,1607,1608,1608,1608,1608,1608,1610,1610,1611,
1611,1609,1609,1609,1609,1609,1609,1609,1609,1609,1609,1609,1609,1610,1610,1612,1612,1612,1612,1611,1611,1613,1613,1609,1609,1609,1609,1609,1609,1609,1609,1609,
1609,1609,1609,1609,1610,1610,1612,1612,1612,1612,1611,1611,1614,1614,1614,1614,1614,1614,1614,1614,1614,1614,1614,1614,1615,1615,1615,1615,1615,1617,1617,1617,
1617,1616,1616,1616,1616,1616,1618,1618,1614,1619,1619,1619,1619,1619,1620,1620,1620,1620,1620,1622,1622,1623,1623,1621,1621,1621,1621,1621,1621,1621,1621,1621,
1621,1621,1621,1622,1622,1624,1624,1624,1624,1623,1623,1625,1625,1621,1621,1621,1621,1621,1621,1621,1621,1621,1621,1621,1621,1621,1622,1622,1624,1624,1624,1624,
1623,1623,1626,1626,1626,1626,1626,1626,1626,1626,1626,1626,1626,1626,1627,1627,1627,1627,1627,1629,1629,1629,1629,1628,1628,1628,1628,1628,1630,1630,1626,1631,
1631,1631,1631,1631,1632,1632,1632,1632,1632,1634,1634,1635,1635,1633,1633,1633,1633,1633,1633,1633,1633,1633,1633,1633,1633,1634,1634,1636,1636,1636,1636,1635,
1635,1637,1637,1633,1633,1633,1633,1633,1633,1633,1633,1633,1633,1633,1633,1633,1634,1634,1636,1636,1636,1636,1635,1635,1638,1638,1638,1638,1638,1638,1638,1638,
1638,1638,1638,1638,1639,1639,1639,1639,1639,1641,1641,1641,1641,1640,1640,1640,1640,1640,1642,1642,1638,1643,1643,1643,1643,1643,1644,1644,1644,1644,1644,1646,
1646,1647,1647,1645,1645,1645,1645,1645,1645,1645,1645,1645,1645,1645,1645,1646,1646,1648,1648,1648,1648,1647,1647,1649,1649,1645,1645,1645,1645,1645,1645,1645,
1645,1645,1645,1645,1645,1645,1646,1646,1648,1648,1648,1648,1647,1647,1650,1650,1650,1650,1650,1650,1650,1650,1650,1650,1650,1650,1651,1651,1651,1651,1651,1653,
1653,1653,1653,1652,1652,1652,1652,1652,1654,1654,1650,1655,1655,1655,1655,1655,1656,1656,1656,1656,1656,1658,1658,1659,1659,1657,1657,1657,1657,1657,1657,1657,
1657,1657,1657,1657,1657,1658,1658,1660,1660,1660,1660,1659,1659,1661,1661,1657,1657,1657,1657,1657,1657,1657,1657,1657,1657,1657,1657,1657,1658,1658,1660,1660,
1660,1660,1659,1659,1662,1662,1662,1662,1662,1662,1662,1662,1662,1662,1662,1662,1663,1663,1663,1663,1663,1665,1665,1665,1665,1664,1664,1664,1664,1664,1666,1666,
1662,1667,1667,1667,1667,1667,1668,1668,1668,1668,1668,1670,1670,1671,1671,1669,1669,1669,1669,1669,1669,1669,1669,1669,1669,1669,1669,1670,1670,1672,1672,1672,
1672,1671,1671,1673,1673,1669,1669,1669,1669,1669,1669,1669,1669,1669,1669,1669,1669,1669,1670,1670,1672,1672,1672,1672,1671,1671,1674,1674,1674,1674,1674,1674,
1674,1674,1674,1674,1674,1674,1675,1675,1675,1675,1675,1677,1677,1677,1677,1676,1676,1676,1676,1676,1678,1678,1674,1679,1679,1679,1679,1679,1680,1680,1680,1680,
1680,1682,1682,1683,1683,1681,1681,1681,1681,1681,1681,1681,1681,1681,1681,1681,1681,1682,1682,1684,1684,1684,1684,1683,1683,1685,1685,1681,1681,1681,1681,1681,
1681,1681,1681,1681,1681,1681,1681,1681,1682,1682,1684,1684,1684,1684,1683,1683,1686,1686,1686,1686,1686,1686,1686,1686,1686,1686,1686,1686,1687,1687,1687,1687,
1687,1689,1689,1689,1689,1688,1688,1688,1688,1688,1690,1690,1686,1691,1691,1691,1691,1691,1692,1692,1692,1692,1692,1694,1694,1695,1695,1693,1693,1693,1693,1693,
1693,1693,1693,1693,1693,1693,1693,1694,1694,1696,1696,1696,1696,1695,1695,1697,1697,1693,1693,1693,1693,1693,1693,1693,1693,1693,1693,1693,1693,1693,1694,1694,
1696,1696,1696,1696,1695,1695,1698,1698,1698,1698,1698,1698,1698,1698,1698,1698,1698,1698,1699,1699,1699,1699,1699,1701,1701,1701,1701,1700,1700,1700,1700,1700,
1702,1702,1698,1703,1703,1703,1703,1703,1704,1704,1704,1704,1704,1706,1706,1707,1707,1705,1705,1705,1705,1705,1705,1705,1705,1705,1705,1705,1705,1706,1706,1708,
1708,1708,1708,1707,1707,1709,1709,1705,1705,1705,1705,1705,1705,1705,1705,1705,1705,1705,1705,1705,1706,1706,1708,1708,1708,1708,1707,1707,1710,1710,1710,1710,
1710,1710,1710,1710,1710,1710,1710,1710,1711,1711,1711,1711,1711,1713,1713,1713,1713,1712,1712,1712,1712,1712,1714,1714,1710,1715,1715,1715,1715,1715,1716,1716,
1716,1716,1716,1718,1718,1719,1719,1717,1717,1717,1717,1717,1717,1717,1717,1717,1717,1717,1717,1718,1718,1720,1720,1720,1720,1719,1719,1721,1721,1717,1717,1717,
1717,1717,1717,1717,1717,1717,1717,1717,1717,1717,1718,1718,1720,1720,1720,1720,1719,1719,1722,1722,1722,1722,1722,1722,1722,1722,1722,1722,1722,1722,1723,1723,
1723,1723,1723,1725,1725,1725,1725,1724,1724,1724,1724,1724,1726,1726,1722,1727,1727,1727,1727,1727,1728,1728,1728,1728,1728,1730,1730,1731,1731,1729,1729,1729,
1729,1729,1729,1729,1729,1729,1729,1729,1729,1730,1730,1732,1732,1732,1732,1731,1731,1733,1733,1729,1729,1729,1729,1729,1729,1729,1729,1729,1729,1729,1729,1729,
1730,1730,1732,1732,1732,1732,1731,1731,1734,1734,1734,1734,1734,1734,1734,1734,1734,1734,1734,1734,1735,1735,1735,1735,1735,1737,1737,1737,1737,1736,1736,1736,
1736,1736,1738,1738,1734,1739,1739,1739,1739,1739,1740,1740,1740,1740,1740,1742,1742,1743,1743,1741,1741,1741,1741,1741,1741,1741,1741,1741,1741,1741,1741,1742,
1742,1744,1744,1744,1744,1743,1743,1745,1745,1741,1741,1741,1741,1741,1741,1741,1741,1741,1741,1741,1741,1741,1742,1742,1744,1744,1744,1744,1743,1743,1746,1746,
1746,1746,1746,1746,1746,1746,1746,1746,1746,1746,1747,1747,1747,1747,1747,1749,1749,1749,1749,1748,1748,1748,1748,1748,1750,1750,1746,1751,1751,1751,1751,1751,
1752,1752,1752,1752,1752,1778,1778,1779,1779,1777,1777,1777,1777,1777,1777,1777,1777,1777,1777,1777,1777,1778,1778,1780,1780,1780,1780,1779,1779,1781,1781,1777,
1777,1777,1777,1777,1777,1777,1777,1777,1777,1777,1777,1777,1778,1778,1780,1780,1780,1780,1779,1779,1782,1782,1782,1782,1782,1782,1782,1782,1782,1782,1782,1782,
1783,1783,1783,1783,1783,1785,1785,1785,1785,1784,1784,1784,1784,1784,1786,1786,1782,1787,1787,1787,1787,1787,1788,1788,1788,1788,1788,1754,1754,1755,1755,1753,
1753,1753,1753,1753,1753,1753,1753,1753,1753,1753,1753,1754,1754,1756,1756,1756,1756,1755,1755,1757,1757,1753,1753,1753,1753,1753,1753,1753,1753,1753,1753,1753,
1753,1753,1754,1754,1756,1756,1756,1756,1755,1755,1758,1758,1758,1758,1758,1758,1758,1758,1758,1758,1758,1758,1759,1759,1759,1759,1759,1761,1761,1761,1761,1760,
1760,1760,1760,1760,1762,1762,1758,1763,1763,1763,1763,1763,1764,1764,1764,1764,1764,1766,1766,1767,1767,1765,1765,1765,1765,1765,1765,1765,1765,1765,1765,1765,
1765,1766,1766,1768,1768,1768,1768,1767,1767,1769,1769,1765,1765,1765,1765,1765,1765,1765,1765,1765,1765,1765,1765,1765,1766,1766,1768,1768,1768,1768,1767,1767,
1770,1770,1770,1770,1770,1770,1770,1770,1770,1770,1770,1770,1771,1771,1771,1771,1771,1773,1773,1773,1773,1772,1772,1772,1772,1772,1774,1774,1770,1775,1775,1775,
1775,1775,1776,1776,1776,1776,1776,1790,1790,1791,1791,1789,1789,1789,1789,1789,1789,1789,1789,1789,1789,1789,1789,1790,1790,1792,1792,1792,1792,1791,1791,1793,
1793,1789,1789,1789,1789,1789,1789,1789,1789,1789,1789,1789,1789,1789,1790,1790,1792,1792,1792,1792,1791,1791,1794,1794,1794,1794,1794,1794,1794,1794,1794,1794,
1794,1794,1795,1795,1795,1795,1795,1797,1797,1797,1797,1796,1796,1796,1796,1796,1798,1798,1794,1799,1799,1799,1799,1799,1800,1800,1800,1800,1800,1802,1802,1803,
1803,1801,1801,1801,1801,1801,1801,1801,1801,1801,1801,1801,1801,1802,1802,1804,1804,1804,1804,1803,1803,1805,1805,1801,1801,1801,1801,1801,1801,1801,1801,1801,
1801,1801,1801,1801,1802,1802,1804,1804,1804,1804,1803,1803,1806,1806,1806,1806,1806,1806,1806,1806,1806,1806,1806,1806,1807,1807,1807,1807,1807,1809,1809,1809,
1809,1808,1808,1808,1808,1808,1810,1810,1806,1811,1811,1811,1811,1811,1812,1812,1812,1812,1812,1814,1814,1815,1815,1813,1813,1813,1813,1813,1813,1813,1813,1813,
1813,1813,1813,1814,1814,1816,1816,1816,1816,1815,1815,1817,1817,1813,1813,1813,1813,1813,1813,1813,1813,1813,1813,1813,1813,1813,1814,1814,1816,1816,1816,1816,
1815,1815,1818,1818,1818,1818,1818,1818,1818,1818,1818,1818,1818,1818,1819,1819,1819,1819,1819,1821,1821,1821,1821,1820,1820,1820,1820,1820,1822,1822,1818,1823,
1823,1823,1823,1823,1824,1824,1824,1824,1824,1826,1826,1827,1827,1825,1825,1825,1825,1825,1825,1825,1825,1825,1825,1825,1825,1826,1826,1828,1828,1828,1828,1827,
1827,1829,1829,1825,1825,1825,1825,1825,1825,1825,1825,1825,1825,1825,1825,1825,1826,1826,1828,1828,1828,1828,1827,1827,1830,1830,1830,1830,1830,1830,1830,1830,
1830,1830,1830,1830,1831,1831,1831,1831,1831,1833,1833,1833,1833,1832,1832,1832,1832,1832,1834,1834,1830,1835,1835,1835,1835,1835,1836,1836,1836,1836,1836,1838,
1838,1839,1839,1837,1837,1837,1837,1837,1837,1837,1837,1837,1837,1837,1837,1838,1838,1840,1840,1840,1840,1839,1839,1841,1841,1837,1837,1837,1837,1837,1837,1837,
1837,1837,1837,1837,1837,1837,1838,1838,1840,1840,1840,1840,1839,1839,1842,1842,1842,1842,1842,1842,1842,1842,1842,1842,1842,1842,1843,1843,1843,1843,1843,1845,
1845,1845,1845,1844,1844,1844,1844,1844,1846,1846,1842,1847,1847,1847,1847,1847,1848,1848,1848,1848,1848,1850,1850,1851,1851,1849,1849,1849,1849,1849,1849,1849,
1849,1849,1849,1849,1849,1850,1850,1852,1852,1852,1852,1851,1851,1853,1853,1849,1849,1849,1849,1849,1849,1849,1849,1849,1849,1849,1849,1849,1850,1850,1852,1852,
1852,1852,1851,1851,1854,1854,1854,1854,1854,1854,1854,1854,1854,1854,1854,1854,1855,1855,1855,1855,1855,1857,1857,1857,1857,1856,1856,1856,1856,1856,1858,1858,
1854,1859,1859,1859,1859,1859,1860,1860,1860,1860,1860,1894,1894,1895,1895,1896,1896,1893,1898,1898,1898,1899,1899,1899,1900,1900,1897,1901,1901,1901,1902,1902,
1902,1861,1861,1861,1861,1861,1861,1862,1864,1864,1863,1861,1861,1861,1861,1861,1861,1862,1864,1864,1863,1865,1865,1865,1865,1865,1865,1866,1868,1868,1867,1869,
1870,1872,1873,1874,1871,1875,1875,1875,1875,1875,1875,1876,1876,1876,1876,1878,1878,1877,1877,1877,1877,1879,1879,1875,1880,1880,1880,1880,1881,1881,1881,1881,
1883,1884,1885,1882,1886,1886,1886,1886,1886,1886,1887,1887,1887,1887,1889,1889,1888,1888,1888,1888,1890,1890,1886,1891,1891,1891,1891,1892,1892,1892,1892,1904,
1904,1905,1905,1903,1903,1903,1903,1903,1903,1903,1903,1903,1903,1903,1903,1904,1904,1906,1906,1906,1906,1905,1905,1907,1907,1903,1903,1903,1903,1903,1903,1903,
1903,1903,1903,1903,1903,1903,1904,1904,1906,1906,1906,1906,1905,1905,1908,1908,1908,1908,1908,1908,1908,1908,1908,1908,1908,1908,1909,1909,1909,1909,1909,1911,
1911,1911,1911,1910,1910,1910,1910,1910,1912,1912,1908,1913,1913,1913,1913,1913,1914,1914,1914,1914,1914,2444,2444,2444,2444,2443,2443,2444,2444,2444,2444,2443,
2443,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2445,2446,2446,2446,2446,2446,2448,2448,2448,2448,2447,2447,2447,
2447,2447,2449,2449,2449,2449,2449,2450,2450,2451,2453,2453,2452,2450,2450,2451,2453,2453,2452,2454,2454,2454,2454,2455,2455,2457,2457,2457,2457,2456,2456,2454,
2454,2454,2454,2455,2455,2457,2457,2457,2457,2456,2456,2454,2454,2454,2455,2455,2456,2456,2458,2458,2458,2459,2459,2459,2459,2459,2459,2459,2460,2460,2460,2460,
2460,2462,2462,2462,2462,2461,2461,2461,2461,2461,2463,2463,2463,2464,2464,2464,2464,2465,2465,2467,2467,2467,2467,2466,2466,2469,2469,2469,2469,2468,2468,2468,
2468,2468,2471,2471,2471,2471,2470,2470,2470,2470,2470,2473,2473,2473,2473,2472,2472,2472,2472,2472,2475,2475,2475,2475,2474,2474,2474,2474,2474,2476,2476,2477,
2479,2479,2478,2476,2476,2477,2479,2479,2478,2480,2480,2480,2480,2481,2481,2483,2483,2483,2483,2482,2482,2480,2480,2480,2480,2481,2481,2483,2483,2483,2483,2482,
2482,2480,2480,2480,2481,2481,2481,2482,2482,2482,2484,2484,2484,2485,2485,2486,2488,2488,2487,2485,2485,2486,2488,2488,2487,2489,2489,2489,2489,2490,2490,2492,
2492,2492,2492,2491,2491,2489,2489,2489,2489,2490,2490,2492,2492,2492,2492,2491,2491,2489,2489,2489,2490,2490,2491,2491,2493,2493,2493,2494,2494,2494,2494,2495,
2495,2497,2497,2497,2497,2496,2496,2494,2494,2494,2494,2495,2495,2497,2497,2497,2497,2496,2496,2494,2494,2494,2495,2495,2496,2496,2498,2498,2498,2499,2500,2501,
2499,2499,2500,2502,2502,2501,2499,2499,2500,2502,2502,2501,2503,2504,2504,2504,2505,2505,2507,2507,2506,2506,2508,2509,2509,2509,2509,2510,2510,2512,2512,2512,
2512,2511,2511,2509,2509,2509,2509,2510,2510,2512,2512,2512,2512,2511,2511,2509,2509,2509,2510,2510,2510,2511,2511,2511,2513,2513,2513,2514,2514,2515,2515,2515,
2515,2515,2517,2516,2516,2516,2516,2516,2518,2518,2518,2518,2518,2518,2518,2519,2519,2519,2519,2521,2521,2521,2521,2521,2521,2520,2520,2520,2520,2522,2523,2523,
2523,2523,2523,2523,2523,2524,2524,2524,2524,2524,2526,2526,2526,2526,2525,2525,2525,2525,2525,2527,2527,2527,2528,2528,2528,2528,2528,2528,2528,2529,2529,2529,
2529,2529,2531,2531,2531,2531,2530,2530,2530,2530,2530,2532,2532,2532,2533,2533,2533,2533,2533,2533,2533,2534,2534,2534,2534,2534,2536,2536,2536,2536,2535,2535,
2535,2535,2535,2537,2537,2537,2538,2538,2538,2538,2538,2538,2538,2539,2539,2539,2539,2539,2541,2541,2541,2541,2540,2540,2540,2540,2540,2542,2542,2542,2543,2543,
2543,2543,2543,2543,2543,2544,2544,2544,2544,2544,2546,2546,2546,2546,2545,2545,2545,2545,2545,2547,2547,2547,2548,2548,2548,2548,2548,2548,2548,2549,2549,2549,
2549,2549,2551,2551,2551,2551,2550,2550,2550,2550,2550,2552,2552,2552,2553,2553,2554,2554,2554,2554,2554,2556,2555,2555,2555,2555,2555,2557,2557,2558,2558,2558,
2558,2558,2560,2559,2559,2559,2559,2559,2561,2561,2562,2562,2562,2562,2562,2564,2563,2563,2563,2563,2563,2565,2565,2565,2565,2566,2566,2568,2568,2568,2568,2567,
2567,2569,2569,2569,2570,2570,2570,2571,2571,2571,2572,2572,2572,2573,2573,2573,2573,2574,2574,2576,2576,2576,2576,2575,2575,2573,2573,2573,2573,2574,2574,2576,
2576,2576,2576,2575,2575,2573,2573,2573,2574,2574,2575,2575,2577,2577,2577,2578,2578,2578,2578,2578,2578,2578,2579,2579,2579,2579,2579,2581,2581,2581,2581,2580,
2580,2580,2580,2580,2582,2582,2582,2583,2583,2584,2584,2584,2584,2584,2586,2585,2585,2585,2585,2585,2587,2587,2587,2587,2588,2588,2590,2590,2590,2590,2589,2589,
2587,2587,2587,2587,2588,2588,2590,2590,2590,2590,2589,2589,2591,2591,2591,2591,2592,2592,2594,2594,2594,2594,2593,2593,2595,2595,2595,2595,2596,2596,2598,2598,
2598,2598,2597,2597,2595,2595,2595,2595,2596,2596,2598,2598,2598,2598,2597,2597,2595,2595,2595,2596,2596,2597,2597,2599,2599,2599,2600,2600,2600,2600,2601,2601,
2603,2603,2603,2603,2602,2602,2600,2600,2600,2600,2601,2601,2603,2603,2603,2603,2602,2602,2600,2600,2600,2601,2601,2602,2602,2604,2604,2604,2605,2605,2605,2605,
2605,2605,2605,2606,2606,2606,2606,2606,2608,2608,2608,2608,2607,2607,2607,2607,2607,2609,2609,2609,2663,2664,2662,2665,2665,2667,2666,2668,2666,2669,2669,2671,
2670,2672,2670,2674,2674,2675,2675,2676,2676,2673,2677,2611,2611,2610,2610,2613,2613,2612,2613,2613,2612,2615,2615,2615,2615,2614,2614,2615,2615,2615,2615,2614,
2614,2614,2617,2617,2616,2618,2618,2616,2617,2617,2616,2618,2618,2616,2620,2620,2619,2619,2622,2622,2621,2623,2623,2621,2622,2622,2621,2623,2623,2621,2624,2625,
2626,2625,2626,2627,2625,2626,2628,2629,2630,2629,2630,2631,2629,2630,2633,2633,2632,2633,2633,2632,2635,2635,2635,2635,2634,2634,2635,2635,2634,2635,2635,2634,
2635,2635,2635,2635,2634,2634,2634,2637,2637,2637,2637,2636,2636,2639,2641,2641,2641,2641,2638,2638,2638,2640,2638,2643,2643,2643,2643,2642,2642,2643,2643,2643,
2643,2642,2642,2645,2645,2645,2645,2644,2644,2647,2647,2647,2647,2646,2646,2647,2647,2647,2647,2646,2646,2649,2649,2649,2649,2648,2648,2650,2650,2650,2650,2651,
2651,2653,2653,2653,2653,2652,2652,2655,2655,2655,2655,2654,2654,2657,2659,2659,2659,2659,2656,2656,2656,2658,2656,2661,2661,2661,2661,2660,2660,2660,2660,2660,
2678,2678,2678,2679,2679,2679,2680,2680,2680,2681,2681,2681,2697,2698,2699,2700,2701,2702,2703,2704,2705,2706,2707,2708,2709,2710,2711,2712,2713,2714,2715,2716,
2717,2718,2719,2720,2721,2722,2723,2724,2725,2726,2727,2728,2729,2730,2731,2732,2733,2734,2735,2736,2737,2738,2739,2740,2741,2742,2743,2744,2745,2746,2747,2748,
2749,2750,2751,2752,2753,2754,2755,2756,2757,2758,2759,2760,2761,2762,2763,2764,2765,2766,2767,2768,2769,2770,2771,2772,2773,2774,2775,2682,2683,2684,2685,2686,
2687,2688,2689,2690,2691,2692,2693,2694,2695,2696,2776,2778,2778,2777,2778,2778,2777,2780,2780,2780,2780,2779,2779,2779,2781,2783,2783,2782,2783,2783,2782,2785,
2785,2784,2785,2785,2785,2785,2784,2784,2784,2787,2787,2786,2789,2789,2788,2790,2790,2790,2790,2791,2791,2793,2793,2793,2793,2792,2792,2790,2790,2790,2790,2791,
2791,2793,2793,2793,2793,2792,2792,2790,2790,2790,2791,2791,2792,2792,2794,2794,2794,2795,2795,2795,2795,2795,2795,2795,2796,2796,2796,2796,2796,2798,2798,2798,
2798,2797,2797,2797,2797,2797,2799,2799,2799,2800,2800,2801,2801,2801,2801,2801,2803,2802,2802,2802,2802,2802,2804,2804,2804,2804,2805,2805,2807,2807,2807,2807,
2806,2806,2804,2804,2804,2804,2805,2805,2807,2807,2807,2807,2806,2806,2809,2809,2809,2809,2808,2808,2809,2809,2809,2809,2808,2808,2808,2808,2808,2810,2810,2810,
2810,2810,2812,2811,2811,2811,2811,2811,2811,2813,2814,2814,2814,2814,2814,2816,2815,2815,2815,2815,2815,2815,2817,2817,2817,2817,2817,2819,2818,2818,2818,2818,
2818,2818,2831,2831,2830,2832,2833,2834,2836,2836,2836,2835,2837,2838,2839,2840,2841,2821,2821,2821,2821,2820,2820,2821,2821,2821,2821,2820,2820,2823,2823,2823,
2823,2822,2822,2823,2823,2823,2823,2822,2822,2825,2825,2825,2825,2824,2824,2824,2827,2827,2827,2827,2826,2826,2826,2826,2828,2828,2829,2829,2854,2854,2854,2853,
2855,2856,2843,2843,2842,2845,2845,2844,2847,2847,2846,2849,2849,2848,2850,2850,2851,2851,2852,2852,2852,2852,2860,2860,2860,2861,2861,2862,2857,2857,2858,2858,
2859,2859,2859,2859,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,
2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,
2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2863,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,2864,
2864,2864,2864,2864,2864,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2865,2867,2867,2867,2867,2867,2867,
2867,2867,2867,2867,2867,2867,2867,2867,2867,2867,2867,2867,2867,2867,2867,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,
2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,
2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2869,2870,2870,2870,2870,2870,
2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,
2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,2870,
2870,2870,2870,2870,2870,2870,2870,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,
2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,
2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2871,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,
2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,
2874,2874,2874,2874,2874,2874,2874,2874,2874,2874,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,
2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,
2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2875,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,
2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,
2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2876,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,2872,
2872,2872,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2873,2877,2877,2877,2877,2877,2877,2877,2877,2877,
2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2877,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,2878,
2878,2881,2879,2881,2881,2881,2879,2881,2881,2879,2881,2881,2881,2881,2881,2879,2881,2881,2881,2879,2881,2881,2881,2879,2881,2881,2879,2881,2881,2881,2879,2881,
2881,2879,2881,2881,2881,2881,2879,2881,2881,2881,2881,2881,2879,2881,2881,2881,2881,2881,2879,2881,2881,2881,2881,2881,2879,2881,2881,2881,2879,2881,2881,2881,
2879,2881,2881,2881,2879,2881,2881,2881,2879,2881,2881,2881,2881,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,2882,
2882,2882,2885,2883,2885,2885,2885,2883,2885,2885,2883,2885,2885,2885,2885,2885,2883,2885,2885,2885,2883,2885,2885,2885,2883,2885,2885,2883,2885,2885,2885,2883,
2885,2885,2883,2885,2885,2885,2885,2883,2885,2885,2885,2885,2885,2883,2885,2885,2885,2885,2885,2883,2885,2885,2885,2885,2885,2883,2885,2885,2885,2883,2885,2885,
2885,2883,2885,2885,2885,2883,2885,2885,2885,2883,2885,2885,2885,2885,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,2886,
2886,2886,2886,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,
2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,
2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2887,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,
2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,
2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2889,2890,2890,2890,2890,2890,
2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2890,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,
2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,
2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2888,2893,2893,2893,2893,
2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,
2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,2893,
2893,2893,2893,2893,2893,2893,2893,2893,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,
2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,
2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2891,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,2892,
2892,2892,2892,2892,2892,2892,2892,2892,2892,2894,2894,2895,2897,2897,2896,2894,2894,2895,2897,2897,2896,2898,2898,2898,2899,2899,2900,2900,2898,2898,2898,2898,
2899,2899,2901,2901,2901,2901,2900,2900,2902,2902,2902,2898,2898,2898,2898,2899,2899,2901,2901,2901,2901,2900,2900,2903,2903,2903,2903,2903,2903,2903,2904,2904,
2904,2904,2904,2906,2906,2906,2906,2905,2905,2905,2905,2905,2907,2907,2907,2908,2909,2909,2910,2910,2911,2911,2912,2912,2912,2913,2913,2913,2914,2914,2914,2915,
2915,2915,2916,2916,2916,2917,2917,2917,2918,2918,2918,2919,2919,2919,2920,2920,2920,2921,2921,2921,2922,2922,2922,2923,2923,2923,2924,2924,2924,2925,2925,2926,
2926,2924,2924,2924,2924,2925,2925,2927,2927,2927,2927,2926,2926,2928,2928,2928,2924,2924,2924,2924,2925,2925,2927,2927,2927,2927,2926,2926,2929,2929,2929,2929,
2929,2929,2929,2930,2930,2930,2930,2930,2932,2932,2932,2932,2931,2931,2931,2931,2931,2933,2933,2933,2934,2934,2935,2935,2935,2935,2935,2937,2936,2936,2936,2936,
2936,2959,2959,2959,2959,2959,2960,2960,2960,2960,2961,2962,2963,2964,2964,2965,2966,2964,2964,2964,2964,2965,2965,2967,2967,2967,2967,2966,2966,2964,2964,2964,
2964,2965,2965,2967,2967,2967,2967,2966,2966,2968,2968,2968,2968,2968,2968,2968,2969,2969,2969,2969,2971,2971,2971,2971,2970,2970,2970,2970,2972,2973,2973,2974,
2974,2976,2975,2975,2977,2978,2979,2979,2979,2979,2979,2980,2980,2980,2980,2981,2938,2938,2940,2940,2940,2940,2939,2939,2940,2940,2940,2940,2939,2939,2939,2939,
2939,2942,2942,2942,2942,2941,2941,2941,2941,2941,2944,2943,2943,2943,2943,2943,2943,2945,2946,2952,2952,2951,2954,2954,2954,2954,2953,2953,2953,2953,2956,2956,
2955,2958,2958,2958,2958,2957,2957,2957,2957,2949,2949,2948,2950,2950,2950,2950,2947,2947,2947,2947,2982,2982,2982,2982,2983,2983,2985,2985,2985,2985,2984,2984,
2982,2982,2982,2982,2983,2983,2985,2985,2985,2985,2984,2984,2982,2982,2982,2983,2983,2984,2984,2986,2986,2986,2987,2987,2987,2987,2987,2987,2987,2988,2988,2988,
2988,2988,2990,2990,2990,2990,2989,2989,2989,2989,2989,2991,2991,2991,2992,2992,2993,2993,2993,2993,2993,2995,2994,2994,2994,2994,2994,2996,2996,2996,2996,2997,
2997,2999,2999,2999,2999,2998,2998,2996,2996,2996,2996,2997,2997,2999,2999,2999,2999,2998,2998,2996,2996,2996,2997,2997,2998,2998,3000,3000,3000,3001,3001,3001,
3001,3001,3001,3001,3002,3002,3002,3002,3002,3004,3004,3004,3004,3003,3003,3003,3003,3003,3005,3005,3005,3006,3006,3007,3007,3007,3007,3007,3009,3008,3008,3008,
3008,3008,3010,3010,3010,3010,3011,3011,3013,3013,3013,3013,3012,3012,3010,3010,3010,3010,3011,3011,3013,3013,3013,3013,3012,3012,3010,3010,3010,3011,3011,3012,
3012,3014,3014,3014,3015,3015,3015,3015,3015,3015,3015,3016,3016,3016,3016,3016,3018,3018,3018,3018,3017,3017,3017,3017,3017,3019,3019,3019,3020,3020,3021,3021,
3021,3021,3021,3023,3022,3022,3022,3022,3022,3024,3027,3027,3026,3025,3026,3028,3028,3028,3028,3029,3029,3030,3030,3030,3030,3034,3034,3035,3035,3032,3031,3032,
3033,3033,3032,3031,3032,3037,3037,3037,3037,3036,3036,3036,3040,3040,3039,3038,3038,3038,3039,3041,3042,3042,3042,3042,3043,3043,3043,3044,3044,3045,3045,3043,
3043,3043,3043,3044,3044,3046,3046,3046,3046,3045,3045,3047,3047,3047,3043,3043,3043,3043,3044,3044,3046,3046,3046,3046,3045,3045,3049,3051,3051,3051,3051,3048,
3048,3048,3050,3048,3053,3052,3052,3052,3052,3052,3052,3055,3055,3055,3055,3054,3054,3054,3054,3054,3056,3056,3057,3059,3059,3058,3056,3056,3057,3059,3059,3058,
3060,3061,3062,3062,3062,3063,3063,3064,3064,3062,3062,3062,3062,3063,3063,3065,3065,3065,3065,3064,3064,3066,3066,3066,3062,3062,3062,3062,3063,3063,3065,3065,
3065,3065,3064,3064,3067,3067,3067,3067,3067,3067,3067,3068,3068,3068,3068,3068,3070,3070,3070,3070,3069,3069,3069,3069,3069,3071,3071,3071,3072,3073,3073,3074,
3074,3075,3075,3086,3087,3088,3089,3089,3089,3089,3085,3085,3085,3090,3090,3089,3089,3089,3089,3085,3085,3091,3091,3091,3091,3091,3091,3091,3092,3092,3092,3092,
3092,3094,3094,3094,3094,3093,3093,3093,3093,3093,3095,3095,3095,3097,3098,3100,3096,3099,3096,3096,3077,3077,3077,3077,3076,3076,3076,3076,3079,3078,3078,3080,
3081,3082,3084,3084,3084,3084,3083,3083,3083,3083,3105,3106,3107,3108,3108,3108,3108,3104,3104,3104,3109,3109,3108,3108,3108,3108,3104,3104,3110,3110,3110,3110,
3110,3110,3110,3111,3111,3111,3111,3111,3113,3113,3113,3113,3112,3112,3112,3112,3112,3114,3114,3114,3116,3115,3115,3115,3115,3115,3101,3102,3103,3117,3118,3119,
3120,3121,3121,3121,3122,3122,3122,3123,3123,3123,3124,3125,3125,3126,3126,3160,3161,3161,3161,3162,3163,3163,3163,3128,3127,3130,3129,3131,3131,3132,3132,3132,
3134,3134,3134,3134,3133,3133,3134,3134,3134,3134,3133,3133,3133,3133,3133,3136,3136,3136,3136,3135,3135,3136,3136,3136,3136,3135,3135,3135,3135,3138,3138,3138,
3138,3137,3137,3137,3137,3137,3139,3139,3139,3139,3140,3141,3141,3141,3142,3143,3145,3146,3144,3148,3147,3150,3149,3152,3152,3152,3152,3151,3151,3152,3152,3152,
3152,3151,3151,3151,3151,3151,3156,3156,3156,3156,3155,3155,3156,3156,3156,3156,3155,3155,3155,3155,3158,3158,3158,3158,3157,3157,3157,3157,3157,3154,3153,3159,
3159,3159,3159,3165,3165,3164,3164,3165,3165,3164,3164,3167,3167,3166,3166,3166,3166,3169,3169,3169,3169,3168,3168,3168,3169,3169,3169,3169,3168,3168,3168,3171,
3171,3171,3171,3170,3170,3170,3170,3170,3173,3173,3172,3173,3173,3172,3175,3175,3174,3177,3177,3177,3177,3176,3176,3176,3177,3177,3177,3177,3176,3176,3176,3179,
3179,3179,3179,3178,3178,3178,3178,3178,3232,3232,3231,3232,3232,3231,3234,3234,3233,3233,3242,3242,3241,3242,3242,3241,3244,3244,3243,3236,3236,3235,3236,3236,
3235,3238,3238,3237,3240,3240,3239,3239,3246,3246,3245,3246,3246,3245,3248,3248,3247,3250,3250,3250,3250,3249,3249,3252,3252,3251,3252,3252,3251,3254,3254,3253,
3256,3256,3256,3256,3255,3255,3180,3180,3181,3183,3183,3182,3180,3180,3181,3183,3183,3182,3180,3180,3180,3181,3181,3182,3182,3184,3184,3184,3185,3185,3185,3185,
3185,3186,3186,3186,3186,3188,3188,3187,3187,3187,3187,3189,3189,3189,3190,3190,3190,3190,3192,3193,3194,3195,3195,3195,3195,3191,3191,3191,3196,3196,3195,3195,
3195,3195,3191,3191,3197,3197,3197,3197,3197,3197,3197,3198,3198,3198,3198,3198,3200,3200,3200,3200,3199,3199,3199,3199,3199,3201,3201,3201,3203,3202,3204,3205,
3206,3206,3207,3209,3209,3208,3206,3206,3207,3209,3209,3208,3210,3210,3211,3213,3213,3212,3214,3215,3217,3216,3219,3220,3221,3222,3222,3222,3222,3218,3218,3218,
3223,3223,3222,3222,3222,3222,3218,3218,3224,3224,3224,3224,3224,3224,3224,3225,3225,3225,3225,3225,3227,3227,3227,3227,3226,3226,3226,3226,3226,3228,3228,3228,
3230,3229,3258,3260,3260,3260,3260,3257,3257,3257,3259,3257,3262,3264,3264,3264,3264,3261,3261,3261,3263,3261,3266,3266,3265,3265,3266,3266,3265,3265,3268,3268,
3267,3267,3267,3267,3270,3270,3270,3270,3269,3269,3269,3270,3270,3270,3270,3269,3269,3269,3272,3272,3272,3272,3271,3271,3271,3271,3271,3274,3274,3273,3274,3274,
3273,3276,3276,3275,3278,3278,3278,3278,3277,3277,3278,3278,3278,3278,3277,3277,3277,3277,3280,3280,3280,3280,3279,3279,3279,3279,3279,3281,3281,3281,3281,3281,
3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3281,3284,3284,3282,3282,3285,3285,3283,3283,3285,3287,3287,3286,3286,3287,3288,3288,3288,3289,3289,
3290,3290,3291,3291,3292,3292,3293,3293,3294,3294,3298,3298,3295,3295,3299,3299,3296,3296,3299,3300,3300,3297,3297,3300,3302,3302,3302,3301,3301,3303,3303,3304,
3304,3305,3305,3306,3306,3307,3307,3308,3308,3310,3310,3309,3309,3310,3312,3312,3312,3313,3313,3311,3311,3313,3318,3318,3314,3314,3317,3317,3317,3319,3319,3315,
3315,3319,3316,3316,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3320,3323,3323,3321,3321,3324,3324,3322,3322,3324,3326,
3326,3325,3325,3326,3327,3327,3327,3330,3330,3328,3328,3331,3331,3329,3329,3331,3333,3333,3332,3332,3335,3335,3334,3334,3336,3336,3336,3337,3337,3339,3339,3338,
3338,3339,3340,3340,3341,3341,3342,3342,3344,3344,3343,3343,3344,3345,3345,3345,3347,3347,3346,3346,3347,3348,3349,3349,3349,3349,3349,3349,3349,3349,3349,3349,
3349,3349,3349,3349,3349,3349,3349,3349,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3350,3352,3352,3351,3351,3352,3352,
3351,3351,3354,3354,3353,3353,3353,3353,3356,3356,3356,3356,3355,3355,3356,3356,3356,3356,3355,3355,3355,3355,3358,3358,3358,3358,3357,3357,3357,3357,3357,3360,
3360,3359,3360,3360,3359,3362,3362,3361,3364,3364,3364,3364,3363,3363,3364,3364,3364,3364,3363,3363,3363,3363,3366,3366,3366,3366,3365,3365,3365,3365,3365,3419,
3419,3418,3419,3419,3418,3421,3421,3420,3420,3429,3429,3428,3429,3429,3428,3431,3431,3430,3423,3423,3422,3423,3423,3422,3425,3425,3424,3427,3427,3426,3426,3433,
3433,3432,3433,3433,3432,3435,3435,3434,3437,3437,3437,3437,3436,3436,3439,3439,3438,3439,3439,3438,3441,3441,3440,3443,3443,3443,3443,3442,3442,3367,3367,3368,
3370,3370,3369,3367,3367,3368,3370,3370,3369,3367,3367,3367,3368,3368,3369,3369,3371,3371,3371,3372,3372,3372,3372,3372,3373,3373,3373,3373,3375,3375,3374,3374,
3374,3374,3376,3376,3376,3377,3377,3377,3377,3379,3380,3381,3382,3382,3382,3382,3378,3378,3378,3383,3383,3382,3382,3382,3382,3378,3378,3384,3384,3384,3384,3384,
3384,3384,3385,3385,3385,3385,3385,3387,3387,3387,3387,3386,3386,3386,3386,3386,3388,3388,3388,3390,3389,3391,3392,3393,3393,3394,3396,3396,3395,3393,3393,3394,
3396,3396,3395,3397,3397,3398,3400,3400,3399,3401,3402,3404,3403,3406,3407,3408,3409,3409,3409,3409,3405,3405,3405,3410,3410,3409,3409,3409,3409,3405,3405,3411,
3411,3411,3411,3411,3411,3411,3412,3412,3412,3412,3412,3414,3414,3414,3414,3413,3413,3413,3413,3413,3415,3415,3415,3417,3416,3457,3457,3457,3457,3457,3457,3458,
3458,3458,3458,3458,3460,3460,3460,3460,3459,3459,3459,3459,3459,3461,3467,3467,3467,3467,3467,3467,3468,3468,3468,3470,3470,3470,3470,3469,3469,3469,3471,3472,
3472,3472,3472,3472,3472,3473,3473,3473,3473,3473,3475,3475,3475,3475,3474,3474,3474,3474,3474,3476,3462,3462,3462,3462,3462,3462,3463,3463,3463,3463,3463,3465,
3465,3465,3465,3464,3464,3464,3464,3464,3466,3444,3444,3444,3444,3445,3445,3447,3447,3447,3447,3446,3446,3448,3448,3448,3448,3448,3448,3448,3449,3449,3449,3449,
3449,3451,3451,3451,3451,3450,3450,3450,3450,3450,3452,3452,3452,3453,3453,3454,3454,3456,3455,3455,3477,3477,3477,3477,3477,3478,3478,3478,3478,3478,3480,3480,
3480,3480,3479,3479,3479,3479,3479,3541,3541,3541,3541,3540,3540,3540,3540,3481,3481,3481,3481,3482,3482,3484,3484,3484,3484,3483,3483,3485,3485,3485,3486,3486,
3487,3487,3485,3485,3485,3485,3486,3486,3488,3488,3488,3488,3487,3487,3489,3489,3489,3485,3485,3485,3485,3486,3486,3488,3488,3488,3488,3487,3487,3490,3490,3490,
3490,3490,3490,3490,3491,3491,3491,3491,3491,3493,3493,3493,3493,3492,3492,3492,3492,3492,3494,3494,3494,3496,3497,3499,3495,3498,3495,3495,3495,3502,3502,3502,
3502,3502,3502,3502,3503,3503,3503,3503,3503,3505,3505,3505,3505,3504,3504,3504,3504,3504,3506,3506,3506,3501,3500,3500,3500,3500,3500,3500,3509,3509,3509,3509,
3509,3509,3509,3510,3510,3510,3510,3510,3512,3512,3512,3512,3511,3511,3511,3511,3511,3513,3513,3513,3508,3507,3507,3507,3507,3507,3507,3514,3514,3514,3514,3514,
3514,3514,3515,3515,3515,3515,3515,3517,3517,3517,3517,3516,3516,3516,3516,3516,3518,3518,3518,3520,3520,3520,3521,3521,3521,3522,3522,3519,3522,3523,3523,3523,
3524,3524,3524,3526,3527,3528,3529,3529,3529,3529,3525,3525,3525,3530,3530,3529,3529,3529,3529,3525,3525,3532,3531,3531,3531,3531,3531,3531,3533,3533,3533,3533,
3533,3533,3533,3534,3534,3534,3534,3534,3536,3536,3536,3536,3535,3535,3535,3535,3535,3537,3537,3537,3538,3539,3542,3542,3542,3542,3542,3542,3542,3542,3542,3542,
3542,3542,3542,3542,3542,3542,3543,3543,3543,3543,3544,3544,3546,3546,3546,3546,3545,3545,3543,3543,3543,3543,3544,3544,3546,3546,3546,3546,3545,3545,3547,3547,
3547,3547,3547,3547,3547,3548,3548,3548,3548,3548,3550,3550,3550,3550,3549,3549,3549,3549,3549,3551,3551,3551,3553,3553,3553,3553,3552,3552,3552,3552,3555,3555,
3555,3555,3554,3554,3555,3555,3555,3555,3554,3554,3556,3556,3556,3556,3556,3556,3556,3557,3557,3557,3557,3557,3559,3559,3559,3559,3558,3558,3558,3558,3558,3560,
3560,3560,3562,3562,3562,3562,3561,3561,3562,3562,3562,3562,3561,3561,3561,3561,3568,3568,3568,3569,3569,3570,3570,3571,3572,3573,3574,3574,3580,3580,3580,3581,
3575,3576,3577,3578,3579,3564,3564,3564,3564,3563,3563,3563,3563,3565,3566,3567,3582,3582,3582,3582,3582,3582,3583,3584,3584,3584,3584,3585,3585,3586,3586,3586,
3586,3587,3588,3589,3590,3591,3591,3591,3591,3592,3592,3592,3592,3597,3597,3597,3596,3596,3596,3598,3598,3599,3600,3593,3594,3594,3594,3594,3595,3595,3601,3601,
3601,3601,3602,3602,3602,3602,3603,3603,3603,3603,3604,3604,3604,3604,3605,3606,3607,3613,3613,3614,3608,3608,3608,3609,3609,3609,3609,3610,3611,3612,3612,3612,
3612,3615,3616,3617,3623,3623,3624,3618,3618,3618,3619,3619,3619,3619,3620,3621,3622,3622,3622,3622,3625,3626,3627,3627,3627,3627,3628,3628,3629,3629,3629,3629,
3630,3630,3630,3630,3631,3631,3631,3631,3632,3632,3632,3633,3633,3635,3635,3634,3634,3636,3637,3637,3637,3637,3637,3638,3638,3639,3641,3641,3640,3638,3638,3639,
3641,3641,3640,3642,3643,3644,3645,3646,3646,3646,3647,3647,3648,3648,3646,3646,3646,3646,3647,3647,3649,3649,3649,3649,3648,3648,3650,3650,3650,3646,3646,3646,
3646,3647,3647,3649,3649,3649,3649,3648,3648,3651,3651,3651,3651,3651,3651,3651,3652,3652,3652,3652,3652,3654,3654,3654,3654,3653,3653,3653,3653,3653,3655,3655,
3655,3656,3657,3657,3657,3657,3657,3658,3658,3658,3658,3658,3659,3659,3659,3659,3659,3659,3659,3660,3660,3660,3660,3660,3662,3662,3662,3662,3661,3661,3661,3661,
3661,3663,3663,3663,3664,3665,3666,3666,3666,3666,3666,3667,3667,3667,3667,3667,3668,3668,3668,3668,3669,3669,3671,3671,3671,3671,3670,3670,3668,3668,3668,3668,
3669,3669,3671,3671,3671,3671,3670,3670,3668,3668,3668,3669,3669,3670,3670,3672,3672,3672,3673,3673,3673,3673,3673,3673,3673,3674,3674,3674,3674,3674,3676,3676,
3676,3676,3675,3675,3675,3675,3675,3677,3677,3677,3678,3678,3679,3679,3679,3679,3679,3681,3680,3680,3680,3680,3680,3682,3682,3683,3685,3685,3684,3682,3682,3683,
3685,3685,3684,3686,3687,3688,3689,3690,3690,3690,3691,3691,3692,3692,3690,3690,3690,3690,3691,3691,3693,3693,3693,3693,3692,3692,3694,3694,3694,3690,3690,3690,
3690,3691,3691,3693,3693,3693,3693,3692,3692,3695,3695,3695,3695,3695,3695,3695,3696,3696,3696,3696,3696,3698,3698,3698,3698,3697,3697,3697,3697,3697,3699,3699,
3699,3700,3701,3701,3701,3701,3701,3702,3702,3702,3702,3702,3703,3704,3716,3716,3716,3716,3715,3715,3715,3715,3715,3718,3718,3718,3718,3717,3717,3717,3717,3717,
3720,3720,3720,3720,3719,3719,3719,3719,3719,3722,3722,3722,3722,3721,3721,3721,3721,3721,3723,3723,3724,3726,3726,3725,3723,3723,3724,3726,3726,3725,3727,3727,
3728,3730,3730,3729,3727,3727,3728,3730,3730,3729,3731,3731,3731,3731,3732,3732,3734,3734,3734,3734,3733,3733,3731,3731,3731,3731,3732,3732,3734,3734,3734,3734,
3733,3733,3731,3731,3731,3732,3732,3733,3733,3735,3735,3735,3736,3737,3738,3739,3740,3740,3741,3743,3743,3742,3740,3740,3741,3743,3743,3742,3744,3744,3744,3744,
3745,3745,3747,3747,3747,3747,3746,3746,3744,3744,3744,3744,3745,3745,3747,3747,3747,3747,3746,3746,3744,3744,3744,3745,3745,3746,3746,3748,3748,3748,3749,3749,
3749,3749,3749,3749,3749,3750,3750,3750,3750,3750,3752,3752,3752,3752,3751,3751,3751,3751,3751,3753,3753,3753,3754,3755,3756,3757,3758,3759,3760,3761,3762,3763,
3764,3765,3766,3767,3768,3769,3770,3771,3772,3773,3774,3775,3776,3777,3778,3779,3780,3781,3782,3782,3783,3785,3785,3784,3782,3782,3783,3785,3785,3784,3786,3786,
3786,3787,3787,3788,3788,3786,3786,3786,3786,3787,3787,3789,3789,3789,3789,3788,3788,3790,3790,3790,3786,3786,3786,3786,3787,3787,3789,3789,3789,3789,3788,3788,
3791,3791,3791,3791,3791,3791,3791,3792,3792,3792,3792,3792,3794,3794,3794,3794,3793,3793,3793,3793,3793,3795,3795,3795,3796,3797,3797,3797,3797,3797,3798,3798,
3798,3798,3798,3855,3856,3857,3858,3859,3860,3860,3861,3861,3862,3847,3848,3849,3850,3851,3852,3852,3853,3853,3854,3863,3863,3863,3863,3863,3863,3863,3863,3863,
3863,3863,3863,3863,3863,3863,3863,3863,3863,3864,3864,3864,3866,3866,3866,3866,3865,3865,3865,3867,3867,3867,3869,3870,3872,3872,3872,3872,3868,3868,3868,3871,
3873,3874,3874,3874,3875,3875,3876,3876,3874,3874,3874,3874,3875,3875,3877,3877,3877,3877,3876,3876,3878,3878,3878,3874,3874,3874,3874,3875,3875,3877,3877,3877,
3877,3876,3876,3879,3879,3879,3879,3879,3879,3879,3880,3880,3880,3880,3880,3882,3882,3882,3882,3881,3881,3881,3881,3881,3883,3883,3883,3884,3885,3886,3886,3886,
3886,3886,3886,3887,3887,3887,3889,3889,3889,3889,3888,3888,3888,3890,3891,3892,3893,3894,3894,3895,3895,3896,3896,3897,3897,3898,3898,3799,3799,3799,3799,3799,
3799,3799,3799,3799,3799,3799,3799,3799,3799,3799,3799,3799,3799,3800,3800,3800,3802,3802,3802,3802,3801,3801,3801,3803,3803,3803,3805,3806,3808,3808,3808,3808,
3804,3804,3804,3807,3809,3810,3810,3810,3811,3811,3812,3812,3810,3810,3810,3810,3811,3811,3813,3813,3813,3813,3812,3812,3814,3814,3814,3810,3810,3810,3810,3811,
3811,3813,3813,3813,3813,3812,3812,3815,3815,3815,3815,3815,3815,3815,3816,3816,3816,3816,3816,3818,3818,3818,3818,3817,3817,3817,3817,3817,3819,3819,3819,3820,
3822,3823,3821,3825,3825,3825,3825,3824,3824,3825,3825,3825,3825,3824,3824,3824,3827,3827,3827,3827,3826,3826,3826,3829,3829,3829,3829,3828,3828,3828,3829,3829,
3829,3829,3828,3828,3830,3830,3830,3830,3830,3830,3831,3831,3831,3833,3833,3833,3833,3832,3832,3832,3834,3839,3840,3841,3842,3842,3843,3843,3844,3844,3845,3845,
3846,3846,3835,3836,3838,3837,3901,3901,3901,3899,3899,3900,3900,3900,3900,3904,3902,3902,3903,3905,3906,3907,3908,3909,3909,3910,3911,3912,3913,3914,3915,3915,
3916,3916,3917,3917,3918,3918,3919,3919,3920,3920,3921,3922,3923,3924,3924,3925,3925,3926,3926,3705,3706,3707,3708,3709,3710,3711,3712,3713,3714,3927,3927,3928,
3930,3930,3929,3927,3927,3928,3930,3930,3929,3931,3931,3932,3934,3934,3933,3931,3931,3932,3934,3934,3933,3935,3935,3936,3938,3938,3937,3939,3939,3939,3939,3939,
3940,3940,3940,3940,3941,3941,3943,3943,3943,3943,3942,3942,3940,3940,3940,3940,3941,3941,3943,3943,3943,3943,3942,3942,3940,3940,3940,3941,3941,3942,3942,3944,
3944,3944,3945,3945,3945,3945,3945,3945,3945,3946,3946,3946,3946,3946,3948,3948,3948,3948,3947,3947,3947,3947,3947,3949,3949,3949,3950,3950,3951,3951,3951,3951,
3951,3953,3952,3952,3952,3952,3952,3956,3954,3954,3954,3954,3955,3957,3958,3959,3960,3961,3961,3961,3961,3962,3963,3964,3965,3966,3967,3968,3969,3969,3969,3969,
3969,3969,3969,3969,3969,3970,3971,3972,3972,3972,3972,3973,3973,3974,3974,3975,3975,3975,3975,3976,3976,3977,3977,3978,3979,3980,3981,3982,3983,3984,3985,3986,
3986,3986,3986,3987,3987,3987,3987,3988,3988,3989,3990,3991,3992,3992,3992,3992,3992,3992,3992,3992,3992,3993,3994,3994,3994,3994,3994,3994,3994,3994,3994,3995,
3996,3996,3996,3996,3996,3998,3998,3998,3998,3997,3997,3997,3997,3999,3999,3999,3999,3999,3999,3999,4000,4000,4000,4000,4002,4002,4002,4002,4001,4001,4001,4001,
4003,4003,4003,4005,4005,4005,4005,4004,4004,4004,4007,4007,4007,4007,4006,4006,4007,4007,4007,4007,4006,4006,4008,4008,4008,4008,4008,4008,4008,4009,4009,4009,
4009,4009,4011,4011,4011,4011,4010,4010,4010,4010,4010,4012,4012,4012,
];

/// The mnemonics end to end.
pub(crate) static TEXT: &str = "\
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
