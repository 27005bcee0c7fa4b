//! Image operations, and their opcodes by encoding and size.

use super::model::{Image, OPCODES};
use super::sheet::{Distinct, Sheet, array, flags, option};

/// In the order of `ImageEncoding`.
const ENCODINGS: [&str; 8] =
    ["Gfx6", "Gfx8", "Gfx90a", "Gfx10", "Gfx10Nsa", "Gfx11", "Gfx11Nsa", "Gfx12"];
const DATA_SIZES: usize = 11;
const ADDRESS_SIZES: usize = 13;

pub fn write() {
    let images = OPCODES.iter().enumerate().filter_map(|(at, it)| Some((at, it.image.as_ref()?)));
    let images: Vec<(usize, &Image)> = images.collect();
    let first = images[0].0;
    assert!(images.iter().zip(first..).all(|(image, at)| image.0 == at), "they are together");
    let mut shapes = Distinct::new();
    let shape_of = Vec::from_iter(images.iter().map(|(_, image)| {
        let Image { encoding, data, address, address_operands, .. } = image;
        shapes.place(format!("shape({encoding}, {data}, {address}, {address_operands})"), "")
    }));

    let groups = Vec::from_iter(images.chunk_by(|a, b| a.1.operation.name == b.1.operation.name));
    let number = |name: &String| groups.iter().position(|it| it[0].1.operation.name == *name);
    let (mut grids, mut operations, mut blocks) =
        (Distinct::after("[[0; 13]; 8]"), Vec::new(), Vec::new());
    for group in &groups {
        let operation = &group[0].1.operation;
        let (name, extra) = (&operation.name, operation.extra);
        assert_eq!(number(name), Some(operations.len()), "an operation's opcodes are together");
        let marks = flags(operation.flags.iter().map(String::as_str));
        let forms =
            array(operation.forms.iter().map(|form| option(form.as_ref().and_then(number))));
        let row =
            format!("Row {{ name: {name:?}, extra: {extra}, flags: {marks}, forms: {forms} }}");
        operations.push((row, String::new()));

        assert!(group.iter().all(|(_, image)| image.data < DATA_SIZES), "{name}");
        let by_data = (0..DATA_SIZES).map(|data| {
            let members = Vec::from_iter(group.iter().filter(|(_, image)| image.data == data));
            let Some(origin) = members.first().map(|(first, _)| first - 1) else {
                return array([0, 0]);
            };
            let mut grid = [[0; ADDRESS_SIZES]; ENCODINGS.len()];
            for (opcode, Image { encoding, address, .. }) in members {
                let encoding = ENCODINGS.iter().position(|it| it == encoding).expect(encoding);
                grid[encoding][*address] = opcode - origin;
            }
            array([origin, grids.place(array(grid.map(array)), name)])
        });
        blocks.push((array(by_data), name.to_owned()));
    }
    let operation_of: Vec<usize> =
        groups.iter().zip(0..).flat_map(|(group, row)| vec![row; group.len()]).collect();

    let imports =
        ["kinds::encoding::ImageEncoding::*", "rows::image::{Row, Shape, flag::*, shape}"];
    let mut sheet = Sheet::new("images", "Image operations and their opcodes.", &imports);
    sheet.constant("The first image opcode. The others follow it.", "FIRST", first);
    let about =
        "`forms` are the rows with a LOD of zero, no mip, no bias, no offset, 16-bit gradients.";
    sheet.rows(about, "OPERATIONS", "Row", &operations);
    let about =
        "For each operation and number of data dwords: an origin among the opcodes, and a grid.";
    sheet.rows(about, "BLOCKS", "[[u16; 2]; 11]", &blocks);
    let about = "For each encoding and number of address dwords: the step from the origin, or 0.";
    sheet.rows(about, "GRIDS", "[[u8; 13]; 8]", &grids.rows);
    let about = "Encoding, data dwords, address dwords and address operands.";
    sheet.rows(about, "SHAPES", "Shape", &shapes.rows);
    sheet.column("Each image opcode's operation.", "OPERATION_OF", &operation_of);
    sheet.column("Each image opcode's shape.", "SHAPE_OF", &shape_of);
    sheet.finish();
}
