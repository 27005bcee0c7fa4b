//! One row for each chip, with the products that are made of it.
//!
//! Sources:
//!
//! - A device ID's processor: the table in `topology.c` of ROCm's runtime up to gfx10, and
//!   `device_info.cpp` of GPUOpen-Tools/device_info from gfx9 on. The two agree where both have an
//!   ID, but for 73a8, which is left out. So is 73c4, which `pci.ids` has as Navi 22's USB port.
//!   An ID that only libdrm has goes with its product's kin.
//! - The product of an ID and revision: `amdgpu.ids` of libdrm 2.4.129, and device_info where that
//!   has none. Editions of one product share its name.
//! - Code names and Ryzen series: the Linux driver's `*-asic-info-table.csv`, and Mesa.
//! - Products with no ID: LLVM's `AMDGPUUsage`, and ROCm's `gpu-arch-specs.rst`. People call
//!   gfx90c's graphics Vega 6 to 8 too, so those names are listed as the ambiguous ones they are.
//! - The MI350P: a report of AMD's on Linux's amd-gfx list. The MI455X: `MI455X.sh` in AMD-AGI/Primus.
//!
//! The live tier checks the table against `AMDGPUUsage`.

#![expect(clippy::unusual_byte_groupings, reason = "the groups are a device and a revision")]

use crate::gpu::Gpu;

/// A product's name, and each `0xDEVICE_REVISION` that it is sold with.
pub(super) type Model = (&'static str, &'static [u32]);

pub(super) struct Chip {
    pub(super) gpu: Gpu,
    pub(super) code_names: &'static [&'static str],
    /// PCI device IDs. One revision of an ID may be another chip, whose model then says so.
    pub(super) devices: &'static [u16],
    pub(super) models: &'static [Model],
}

const fn chip(
    gpu: Gpu,
    code_names: &'static [&'static str],
    devices: &'static [u16],
    models: &'static [Model],
) -> Chip {
    Chip { gpu, code_names, devices, models }
}

#[rustfmt::skip]
pub(super) static CHIPS: &[Chip] = &[
    chip(Gpu::GFX700, &["Kaveri"], &[0x1304, 0x1305, 0x1306, 0x1307, 0x1309, 0x130a, 0x130b, 0x130c, 0x130d,
        0x130e, 0x130f, 0x1310, 0x1311, 0x1312, 0x1313, 0x1315, 0x1316, 0x1317, 0x1318, 0x131b, 0x131c,
        0x131d], &[]),
    chip(Gpu::GFX701, &["Hawaii"], &[0x67a0, 0x67a1, 0x67a2, 0x67a8, 0x67a9, 0x67aa, 0x67b0, 0x67b1, 0x67b8,
        0x67b9, 0x67ba, 0x67be], &[
        ("FirePro W8100", &[0x67a1_00]),
        ("FirePro W9100", &[0x67a0_00]),
        ("Radeon R9 390", &[0x67b0_80, 0x67b1_80]),
    ]),
    chip(Gpu::GFX801, &["Carrizo"], &[0x9870, 0x9874, 0x9875, 0x9876, 0x9877], &[]),
    chip(Gpu::GFX802, &["Tonga"], &[0x6920, 0x6921, 0x6928, 0x6929, 0x692b, 0x692f, 0x6930, 0x6938, 0x6939],
        &[
        ("Radeon R9 285", &[]),
        ("Radeon R9 380", &[0x6938_f1, 0x6939_f1]),
        ("Radeon R9 M390X", &[0x6920_01, 0x6921_00]),
        ("Radeon R9 M395X", &[0x6920_00]),
    ]),
    chip(Gpu::GFX803, &["Fiji"], &[0x7300, 0x730f], &[
        ("Instinct MI8", &[]),
        ("Radeon Pro Duo", &[0x7300_c9]),
        ("Radeon R9 Fury", &[0x7300_c8, 0x7300_ca, 0x7300_cb]),
        ("Radeon R9 Fury X", &[]),
        ("Radeon R9 Nano", &[]),
    ]),
    chip(Gpu::GFX803, &["Polaris 10", "Ellesmere"], &[0x67c0, 0x67c1, 0x67c2, 0x67c4, 0x67c7, 0x67c8, 0x67c9,
        0x67ca, 0x67cc, 0x67cf, 0x67d0, 0x67df, 0x6fdf], &[
        ("Instinct MI6", &[]),
        ("Radeon Pro 580X", &[0x67df_c0, 0x67df_eb]),
        ("Radeon Pro V7300X", &[0x67c2_02, 0x67d0_02]),
        ("Radeon Pro WX 5100", &[0x67c7_00]),
        ("Radeon Pro WX 7100", &[0x67c0_00, 0x67c4_00]),
        ("Radeon RX 470", &[0x67df_c5, 0x67df_cf, 0x67df_d7, 0x67df_e0, 0x67df_ff]),
        ("Radeon RX 480", &[0x67df_c4, 0x67df_c7]),
        ("Radeon RX 570", &[0x67df_c2, 0x67df_c6, 0x67df_ef]),
        ("Radeon RX 580", &[0x67df_c1, 0x67df_c3, 0x67df_e7]),
        ("Radeon RX 580 2048SP", &[0x6fdf_ef]),
        ("Radeon RX 590", &[0x67df_e1]),
        ("Radeon RX 590 GME", &[0x6fdf_e7]),
    ]),
    chip(Gpu::GFX803, &["Polaris 11", "Baffin"], &[0x67e0, 0x67e1, 0x67e3, 0x67e7, 0x67e8, 0x67e9, 0x67eb,
        0x67ef, 0x67ff], &[
        ("Radeon 550", &[0x67ef_ef]),
        ("Radeon Pro 465", &[0x67ff_c0]),
        ("Radeon Pro V5300X", &[0x67eb_00]),
        ("Radeon Pro WX 4100", &[0x67e3_00]),
        ("Radeon RX 460", &[0x67ef_c1, 0x67ef_c5, 0x67ef_cf, 0x67ef_ff]),
        ("Radeon RX 550", &[0x67ff_ff]),
        ("Radeon RX 560", &[0x67ef_e0, 0x67ef_e5, 0x67ef_e7, 0x67ff_c1, 0x67ff_cf, 0x67ff_ef]),
        ("Radeon RX 560X", &[0x67ef_e2]),
    ]),
    chip(Gpu::GFX803, &["Polaris 12"], &[0x6980, 0x6981, 0x6985, 0x6986, 0x6987, 0x6995, 0x6997, 0x699f], &[
        ("Radeon 540", &[0x6987_c7, 0x699f_c1, 0x699f_c9]),
        ("Radeon 540X", &[0x6987_c3]),
        ("Radeon 550X", &[0x6987_c0]),
        ("Radeon Pro WX 2100", &[0x6986_00, 0x6995_00, 0x6997_00]),
        ("Radeon Pro WX 3100", &[0x6980_00, 0x6985_00]),
        ("Radeon Pro WX 3200", &[0x6981_00, 0x6981_01, 0x6981_10]),
        ("Radeon RX 550", &[0x699f_c7]),
        ("Radeon RX 640", &[0x6987_c1]),
    ]),
    chip(Gpu::GFX803, &["Vega M"], &[0x694c, 0x694e, 0x694f], &[
        ("Radeon RX Vega M GH", &[0x694c_c0]),
        ("Radeon RX Vega M GL", &[0x694e_c0]),
    ]),
    chip(Gpu::GFX900, &["Vega 10"], &[0x6860, 0x6861, 0x6862, 0x6863, 0x6864, 0x6867, 0x6868, 0x6869, 0x686a,
        0x686b, 0x686c, 0x686d, 0x686e, 0x687f], &[
        ("Instinct MI25", &[0x6860_00, 0x6860_01, 0x6860_02, 0x686c_00, 0x686c_01, 0x686c_02, 0x686c_06]),
        ("Radeon Pro SSG", &[0x6862_00]),
        ("Radeon Pro V320", &[0x6860_07]),
        ("Radeon Pro V340", &[0x6860_03, 0x6864_03, 0x6864_05, 0x686c_03]),
        ("Radeon Pro V340L", &[0x686c_05]),
        ("Radeon Pro WX 8200", &[0x6868_00]),
        ("Radeon Pro WX 9100", &[0x6861_00]),
        ("Radeon RX Vega", &[0x687f_01, 0x687f_c0, 0x687f_c1, 0x687f_c3, 0x687f_c7]),
        ("Radeon RX Vega 56", &[]),
        ("Radeon RX Vega 64", &[]),
        ("Radeon Vega Frontier Edition", &[0x6863_00]),
    ]),
    chip(Gpu::GFX902, &["Raven", "Picasso"], &[0x15d8, 0x15dd], &[
        ("Radeon Graphics", &[]),
        ("Radeon RX Vega 8", &[0x15d8_00]),
        ("Radeon Vega 10", &[0x15d8_a1, 0x15d8_b1, 0x15d8_c1, 0x15d8_d1, 0x15dd_c3, 0x15dd_d0]),
        ("Radeon Vega 11", &[0x15d8_c8, 0x15d8_ca, 0x15d8_d8, 0x15d8_da, 0x15dd_86, 0x15dd_c1, 0x15dd_c6,
            0x15dd_c9, 0x15dd_d3, 0x15dd_d6]),
        ("Radeon Vega 3", &[0x15d8_91, 0x15d8_92, 0x15d8_a4, 0x15d8_b4, 0x15d8_c4, 0x15d8_c5, 0x15d8_cc,
            0x15d8_ce, 0x15d8_d4, 0x15d8_db, 0x15d8_dc, 0x15d8_dd, 0x15d8_de, 0x15d8_df, 0x15d8_e3, 0x15dd_c3,
            0x15dd_c5, 0x15dd_cb, 0x15dd_ce, 0x15dd_cf, 0x15dd_d8, 0x15dd_e1, 0x15dd_e2]),
        ("Radeon Vega 6", &[0x15d8_a3, 0x15d8_b3, 0x15d8_c3, 0x15d8_d3, 0x15dd_84, 0x15dd_cc, 0x15dd_d9]),
        ("Radeon Vega 8", &[0x15d8_a2, 0x15d8_b2, 0x15d8_c2, 0x15d8_c9, 0x15d8_cb, 0x15d8_d2, 0x15d8_d9,
            0x15d8_db, 0x15dd_88, 0x15dd_c2, 0x15dd_c4, 0x15dd_c8, 0x15dd_ca, 0x15dd_d1, 0x15dd_d5,
            0x15dd_d7]),
        ("Ryzen 3 2200G", &[]),
        ("Ryzen 5 2400G", &[]),
    ]),
    chip(Gpu::GFX904, &["Vega 12"], &[0x69a0, 0x69a1, 0x69a2, 0x69a3, 0x69af], &[
        ("Radeon Pro Vega 16", &[0x69af_c7]),
        ("Radeon Pro Vega 20", &[0x69af_c0]),
    ]),
    chip(Gpu::GFX906, &["Vega 20"], &[0x66a0, 0x66a1, 0x66a2, 0x66a3, 0x66a4, 0x66a7, 0x66af], &[
        ("Instinct MI50", &[0x66a1_02]),
        ("Instinct MI60", &[0x66a1_02]),
        ("Radeon Pro VII", &[0x66a1_06]),
        ("Radeon VII", &[0x66af_c1]),
    ]),
    chip(Gpu::GFX908, &["Arcturus"], &[0x7388, 0x738c, 0x738e, 0x7390], &[
        ("Instinct MI100", &[0x738c_01]),
    ]),
    chip(Gpu::GFX90A, &["Aldebaran"], &[0x7408, 0x740c, 0x740f, 0x7410], &[
        ("Instinct MI210", &[0x740f_02]),
        ("Instinct MI250", &[0x740c_01]),
        ("Instinct MI250X", &[0x7408_00, 0x740c_01]),
    ]),
    chip(Gpu::GFX90C, &["Renoir", "Cezanne", "Barcelo", "Green Sardine"], &[0x15e7, 0x1636, 0x1638, 0x164c],
        &[
        ("Radeon Graphics", &[]),
        ("Radeon RX Vega 8", &[]),
        ("Radeon Vega 6", &[]),
        ("Radeon Vega 7", &[]),
        ("Radeon Vega 8", &[]),
        ("Ryzen 3 4300G", &[]),
        ("Ryzen 5 4600G", &[]),
        ("Ryzen 7 4700G", &[]),
    ]),
    chip(Gpu::GFX942, &["Aqua Vanjaram"], &[0x74a0, 0x74a1, 0x74a2, 0x74a5, 0x74a8, 0x74a9, 0x74b5, 0x74b6,
        0x74bd], &[
        ("Instinct MI300A", &[0x74a0_00]),
        ("Instinct MI300X", &[0x74a1_00, 0x74a9_00, 0x74b5_00, 0x74bd_00]),
        ("Instinct MI308X", &[0x74a2_00, 0x74a8_00, 0x74b6_00]),
        ("Instinct MI325X", &[0x74a5_00]),
    ]),
    chip(Gpu::GFX950, &[], &[0x75a0, 0x75a1, 0x75a3, 0x75b0, 0x75b3], &[
        ("Instinct MI350P", &[]),
        ("Instinct MI350X", &[0x75a0_c0, 0x75b0_c0]),
        ("Instinct MI355X", &[0x75a3_c0, 0x75b3_c0]),
    ]),
    chip(Gpu::GFX1010, &["Navi 10"], &[0x7310, 0x7312, 0x7318, 0x7319, 0x731a, 0x731b, 0x731e, 0x731f], &[
        ("Radeon Pro 5700 XT", &[0x7319_40]),
        ("Radeon Pro W5700", &[0x7312_00]),
        ("Radeon Pro W5700X", &[0x7310_00]),
        ("Radeon RX 5600", &[0x731f_cb]),
        ("Radeon RX 5600 XT", &[0x731f_ca]),
        ("Radeon RX 5600M", &[0x731f_c2]),
        ("Radeon RX 5700", &[0x731f_c4]),
        ("Radeon RX 5700 XT", &[0x731f_c0, 0x731f_c1, 0x731f_c5]),
        ("Radeon RX 5700M", &[0x731f_c3]),
    ]),
    chip(Gpu::GFX1011, &["Navi 12"], &[0x7360, 0x7362], &[
        ("Radeon Pro 5600M", &[0x7360_41]),
        ("Radeon Pro V520", &[0x7360_c3, 0x7362_c3]),
        ("Radeon Pro V540", &[0x7362_c1]),
    ]),
    chip(Gpu::GFX1012, &["Navi 14"], &[0x7340, 0x7341, 0x7343, 0x7347, 0x734f], &[
        ("Radeon Pro W5300M", &[0x734f_00]),
        ("Radeon Pro W5500", &[0x7341_00]),
        ("Radeon Pro W5500M", &[0x7347_00]),
        ("Radeon RX 5300", &[0x7340_cf]),
        ("Radeon RX 5300M", &[0x7340_c3]),
        ("Radeon RX 5500", &[0x7340_c7]),
        ("Radeon RX 5500 XT", &[0x7340_c5]),
        ("Radeon RX 5500M", &[0x7340_c1]),
    ]),
    chip(Gpu::GFX1013, &["Cyan Skillfish"], &[0x13f9, 0x13fa, 0x13fb, 0x13fc, 0x13fe, 0x143f], &[]),
    chip(Gpu::GFX1030, &["Navi 21", "Sienna Cichlid"], &[0x73a0, 0x73a1, 0x73a2, 0x73a3, 0x73a5, 0x73a9,
        0x73ab, 0x73ac, 0x73ad, 0x73ae, 0x73af, 0x73bf], &[
        ("Radeon Graphics", &[]),
        ("Radeon Pro V620", &[0x73a1_00, 0x73ae_00]),
        ("Radeon Pro W6800", &[0x73a3_00]),
        ("Radeon RX 6800", &[0x73bf_c3]),
        ("Radeon RX 6800 XT", &[0x73bf_c1]),
        ("Radeon RX 6900 XT", &[0x73af_c0, 0x73bf_c0]),
        ("Radeon RX 6950 XT", &[0x73a5_c0]),
    ]),
    chip(Gpu::GFX1031, &["Navi 22", "Navy Flounder"], &[0x73c0, 0x73c1, 0x73c3, 0x73ce, 0x73da, 0x73db,
        0x73dc, 0x73dd, 0x73de, 0x73df], &[
        ("Radeon RX 6700", &[0x73df_df, 0x73df_ff]),
        ("Radeon RX 6700 XT", &[0x73df_c1, 0x73df_c5]),
        ("Radeon RX 6700M", &[0x73df_cf]),
        ("Radeon RX 6750 GRE", &[0x73df_d5, 0x73df_e5, 0x73ff_df]),
        ("Radeon RX 6750 XT", &[0x73df_c0]),
        ("Radeon RX 6800M", &[0x73df_c2, 0x73df_c3]),
    ]),
    chip(Gpu::GFX1032, &["Navi 23", "Dimgrey Cavefish"], &[0x73e0, 0x73e1, 0x73e2, 0x73e3, 0x73e8, 0x73e9,
        0x73ea, 0x73eb, 0x73ec, 0x73ed, 0x73ef, 0x73ff], &[
        ("Radeon Graphics", &[]),
        ("Radeon Pro W6600", &[0x73e3_00]),
        ("Radeon Pro W6600M", &[0x73e1_00]),
        ("Radeon RX 6600", &[0x73ff_c7]),
        ("Radeon RX 6600 LE", &[0x73ff_cf]),
        ("Radeon RX 6600 XT", &[0x73ff_c1]),
        ("Radeon RX 6600M", &[0x73e0_00, 0x73ff_c3]),
        ("Radeon RX 6600S", &[0x73ff_cb]),
        ("Radeon RX 6650 XT", &[0x73ef_c1]),
        ("Radeon RX 6650M", &[0x73ef_c3]),
        ("Radeon RX 6650M XT", &[0x73ef_c4]),
        ("Radeon RX 6700S", &[0x73ef_c2]),
        ("Radeon RX 6800S", &[0x73ef_c0]),
    ]),
    chip(Gpu::GFX1033, &["Van Gogh"], &[0x1435, 0x163f], &[
        ("Radeon Graphics", &[]),
        ("Steam Deck", &[]),
    ]),
    chip(Gpu::GFX1034, &["Navi 24", "Beige Goby"], &[0x7420, 0x7421, 0x7422, 0x7423, 0x7424, 0x743f], &[
        ("Radeon 6550S", &[0x743f_cc]),
        ("Radeon Graphics", &[]),
        ("Radeon Pro W6300", &[0x7423_01]),
        ("Radeon Pro W6300M", &[0x7423_00]),
        ("Radeon Pro W6400", &[0x7422_00]),
        ("Radeon Pro W6500M", &[0x7421_00]),
        ("Radeon RX 6300", &[0x7424_00]),
        ("Radeon RX 6300M", &[0x743f_cf]),
        ("Radeon RX 6400", &[0x743f_c7, 0x743f_d7]),
        ("Radeon RX 6450M", &[0x743f_ce]),
        ("Radeon RX 6500", &[0x743f_c3]),
        ("Radeon RX 6500 XT", &[0x743f_c1]),
        ("Radeon RX 6500M", &[0x743f_c3, 0x743f_c8]),
        ("Radeon RX 6550M", &[0x743f_d3]),
    ]),
    chip(Gpu::GFX1035, &["Rembrandt", "Yellow Carp"], &[0x164d, 0x1681], &[
        ("Radeon 660M", &[0x1681_07, 0x1681_0b, 0x1681_c9]),
        ("Radeon 680M", &[0x1681_06, 0x1681_0a, 0x1681_c7, 0x1681_c8]),
        ("Radeon Graphics", &[]),
    ]),
    chip(Gpu::GFX1036, &["Raphael", "Dragon Range"], &[0x164e], &[
        ("Radeon 610M", &[0x164e_d8, 0x164e_d9, 0x164e_da, 0x164e_db, 0x164e_dc]),
        ("Radeon Graphics", &[]),
    ]),
    chip(Gpu::GFX1036, &["Granite Ridge"], &[0x13c0], &[]),
    chip(Gpu::GFX1036, &["Mendocino"], &[0x1506], &[
        ("Radeon 610M", &[0x1506_c1, 0x1506_c2, 0x1506_c3, 0x1506_c4]),
    ]),
    chip(Gpu::GFX1100, &["Navi 31"], &[0x7448, 0x7449, 0x744a, 0x744b, 0x744c, 0x745e], &[
        ("Radeon Graphics", &[]),
        ("Radeon Pro W7800", &[0x7449_00, 0x745e_cc]),
        ("Radeon Pro W7900", &[0x7448_00]),
        ("Radeon Pro W7900 Dual Slot", &[0x744a_00]),
        ("Radeon Pro W7900D", &[0x744b_00]),
        ("Radeon RX 7900 GRE", &[0x744c_ce]),
        ("Radeon RX 7900 XT", &[0x744c_cc]),
        ("Radeon RX 7900 XTX", &[0x744c_c8]),
        ("Radeon RX 7900M", &[0x744c_cf]),
    ]),
    chip(Gpu::GFX1101, &["Navi 32"], &[0x73c5, 0x73c8, 0x7460, 0x7461, 0x7470, 0x7478, 0x747e], &[
        ("Radeon Graphics", &[]),
        ("Radeon Pro V710", &[0x7460_00, 0x7461_00]),
        ("Radeon Pro W7700", &[0x7470_00]),
        ("Radeon RX 7700", &[0x747e_db]),
        ("Radeon RX 7700 XT", &[0x747e_ff]),
        ("Radeon RX 7800 XT", &[0x747e_c8]),
        ("Radeon RX 7800M", &[0x747e_d8]),
    ]),
    chip(Gpu::GFX1102, &["Navi 33"], &[0x73f0, 0x7480, 0x7481, 0x7483, 0x7487, 0x7489, 0x748b, 0x7499], &[
        ("Radeon Graphics", &[]),
        ("Radeon Pro W7400", &[0x7499_00]),
        ("Radeon Pro W7500", &[0x7489_00]),
        ("Radeon Pro W7600", &[0x7480_00]),
        ("Radeon RX 7300", &[0x7499_c1]),
        ("Radeon RX 7400", &[0x7499_c0]),
        ("Radeon RX 7600", &[0x7480_cf]),
        ("Radeon RX 7600 XT", &[0x7480_c0]),
        ("Radeon RX 7600M", &[0x7483_cf]),
        ("Radeon RX 7600M XT", &[0x7480_c7]),
        ("Radeon RX 7600S", &[0x7480_c3]),
        ("Radeon RX 7650 GRE", &[0x7480_c2]),
        ("Radeon RX 7700S", &[0x7480_c1]),
    ]),
    chip(Gpu::GFX1103, &["Phoenix", "Hawk Point"], &[0x15bf, 0x15c8, 0x1900, 0x1901], &[
        ("Radeon 740M", &[0x15bf_c5, 0x15bf_ca, 0x15bf_cc, 0x15bf_d8, 0x15bf_de, 0x15c8_c1, 0x15c8_c2,
            0x15c8_c3, 0x15c8_c4, 0x15c8_d1, 0x15c8_d2, 0x15c8_d3, 0x15c8_d4, 0x1901_c1, 0x1901_c2, 0x1901_c3,
            0x1901_c6, 0x1901_c7, 0x1901_c8, 0x1901_c9, 0x1901_ca, 0x1901_d1, 0x1901_d2, 0x1901_d3, 0x1901_d4,
            0x1901_d5, 0x1901_d6, 0x1901_d7, 0x1901_d8]),
        ("Radeon 760M", &[0x15bf_01, 0x15bf_03, 0x15bf_c3, 0x15bf_c8, 0x15bf_cb, 0x15bf_cd, 0x15bf_d5,
            0x15bf_d6, 0x15bf_db, 0x15bf_dc, 0x15bf_df, 0x15bf_f0, 0x1900_02, 0x1900_04, 0x1900_07, 0x1900_b7,
            0x1900_b8, 0x1900_c1, 0x1900_c3, 0x1900_c6, 0x1900_c8, 0x1900_ca, 0x1900_cd, 0x1900_cf, 0x1900_d1,
            0x1900_d3, 0x1900_d6, 0x1900_d8, 0x1900_da, 0x1900_dd, 0x1900_df]),
        ("Radeon 780M", &[0x15bf_00, 0x15bf_02, 0x15bf_c1, 0x15bf_c2, 0x15bf_c4, 0x15bf_c6, 0x15bf_c7,
            0x15bf_c9, 0x15bf_cf, 0x15bf_d0, 0x15bf_d1, 0x15bf_d2, 0x15bf_d3, 0x15bf_d4, 0x15bf_d7, 0x15bf_d9,
            0x15bf_da, 0x15bf_dd, 0x1900_01, 0x1900_03, 0x1900_05, 0x1900_06, 0x1900_b0, 0x1900_b1, 0x1900_b2,
            0x1900_b3, 0x1900_b4, 0x1900_b5, 0x1900_b6, 0x1900_b9, 0x1900_ba, 0x1900_bb, 0x1900_c0, 0x1900_c2,
            0x1900_c4, 0x1900_c5, 0x1900_c7, 0x1900_c9, 0x1900_cb, 0x1900_cc, 0x1900_ce, 0x1900_d0, 0x1900_d2,
            0x1900_d4, 0x1900_d5, 0x1900_d7, 0x1900_d9, 0x1900_db, 0x1900_dc, 0x1900_de, 0x1900_f0, 0x1900_f1,
            0x1900_f2]),
        ("Radeon Graphics", &[]),
    ]),
    chip(Gpu::GFX1150, &["Strix Point"], &[0x150e], &[
        ("Radeon 880M", &[]),
        ("Radeon 890M", &[0x150e_c1, 0x150e_c4, 0x150e_c5, 0x150e_c6, 0x150e_d1, 0x150e_d2, 0x150e_d3]),
        ("Radeon Graphics", &[]),
        ("Ryzen AI 9 HX 370", &[]),
    ]),
    chip(Gpu::GFX1151, &["Strix Halo"], &[0x1586], &[
        ("Radeon 8040S", &[0x1586_d5]),
        ("Radeon 8050S", &[0x1586_c2, 0x1586_c4, 0x1586_d2, 0x1586_d4]),
        ("Radeon 8060S", &[0x1586_c1, 0x1586_d1]),
        ("Radeon Graphics", &[]),
        ("Ryzen AI Max 385", &[]),
        ("Ryzen AI Max 390", &[]),
        ("Ryzen AI Max+ 395", &[]),
    ]),
    chip(Gpu::GFX1152, &["Krackan Point"], &[0x1114], &[
        ("Radeon 840M", &[0x1114_c3, 0x1114_d3]),
        ("Radeon 860M", &[0x1114_c2, 0x1114_d2]),
        ("Radeon Graphics", &[]),
    ]),
    chip(Gpu::GFX1153, &[], &[0x1902], &[
        ("Radeon 820M", &[0x1902_c2, 0x1902_c6, 0x1902_c9]),
        ("Radeon 840M", &[0x1902_c0, 0x1902_c1, 0x1902_c3, 0x1902_c7, 0x1902_c8, 0x1902_ca, 0x1902_d1,
            0x1902_d3, 0x1902_d7, 0x1902_d8]),
        ("Radeon Graphics", &[]),
    ]),
    chip(Gpu::GFX1200, &["Navi 44"], &[0x7590], &[
        ("Radeon RX 9050", &[0x7590_cf]),
        ("Radeon RX 9060", &[0x7590_c7]),
        ("Radeon RX 9060 XT", &[0x7590_c0]),
    ]),
    chip(Gpu::GFX1201, &["Navi 48"], &[0x7550, 0x7551], &[
        ("Radeon AI PRO R9600", &[0x7551_c8]),
        ("Radeon AI PRO R9700", &[0x7551_c0]),
        ("Radeon RX 9070", &[0x7550_c3]),
        ("Radeon RX 9070 GRE", &[0x7550_c2]),
        ("Radeon RX 9070 XT", &[0x7550_c0]),
    ]),
    chip(Gpu::GFX1250, &[], &[], &[
        ("Instinct MI455X", &[]),
    ]),
];
