//! Image operations, and their opcodes by encoding and size.

use super::census::Census;
use super::sheet::{Distinct, Sheet, array, flags, option};

/// In the order of `ImageEncoding`.
const ENCODINGS: [&str; 8] =
    ["Gfx6", "Gfx8", "Gfx90a", "Gfx10", "Gfx10Nsa", "Gfx11", "Gfx11Nsa", "Gfx12"];
const DATA_SIZES: usize = 11;
const ADDRESS_SIZES: usize = 13;

struct Image<'a> {
    opcode: usize,
    operation: &'a str,
    encoding: usize,
    data: usize,
    address: usize,
}

pub fn write(census: &Census) {
    let [facts, about, forms] =
        ["image", "operation", "operation_forms"].map(|key| census.fact(key));
    let range = Census::domain(&facts);
    let (mut shapes, mut shape_of, mut images) = (Distinct::new(), Vec::new(), Vec::new());
    for opcode in range.clone() {
        let fields: Vec<&str> = facts[opcode].as_deref().expect("an image").split(',').collect();
        let [operation, encoding, data, address, operands] = fields[..] else {
            panic!("{fields:?}")
        };
        let shape = format!("shape({encoding}, {data}, {address}, {operands})");
        shape_of.push(shapes.place(shape, ""));
        let encoding = ENCODINGS.iter().position(|it| *it == encoding).expect(encoding);
        let [data, address] = [data, address].map(|number| number.parse().expect("a size"));
        images.push(Image { opcode, operation, encoding, data, address });
    }

    let groups: Vec<&[Image]> = images.chunk_by(|a, b| a.operation == b.operation).collect();
    assert_eq!(groups.len(), about.iter().flatten().count(), "an operation's opcodes are together");
    let number = |name: &str| groups.iter().position(|group| group[0].operation == name);
    let (mut grids, mut operations, mut blocks) =
        (Distinct::after("[[0; 13]; 8]"), Vec::new(), Vec::new());
    for group in &groups {
        let Image { opcode: first, operation: name, .. } = group[0];
        let (extra, marks) = about[first].as_deref().expect(name).split_once(',').expect(name);
        let forms = forms[first].as_deref().expect(name).split(',');
        let forms =
            forms.map(|form| number(form).map_or(option("-"), |row| format!("Some({row})")));
        let (marks, forms) = (flags(marks.split(',')), array(forms));
        let row =
            format!("Row {{ name: {name:?}, extra: {extra}, flags: {marks}, forms: {forms} }}");
        operations.push((row, String::new()));

        assert!(group.iter().all(|image| image.data < DATA_SIZES), "{name}");
        let by_data = (0..DATA_SIZES).map(|data| {
            let members: Vec<&Image> = group.iter().filter(|image| image.data == data).collect();
            let Some(origin) = members.first().map(|first| first.opcode - 1) else {
                return array([0, 0]);
            };
            let mut grid = [[0; ADDRESS_SIZES]; ENCODINGS.len()];
            members.iter().for_each(|it| grid[it.encoding][it.address] = it.opcode - origin);
            array([origin, grids.place(array(grid.map(array)), name)])
        });
        blocks.push((array(by_data), name.to_owned()));
    }
    let operation_of: Vec<usize> =
        groups.iter().zip(0..).flat_map(|(group, row)| vec![row; group.len()]).collect();

    let imports =
        ["kinds::encoding::ImageEncoding::*", "rows::image::{Row, Shape, flag::*, shape}"];
    let mut sheet = Sheet::new("images", "Image operations and their opcodes.", &imports);
    sheet.constant("The first image opcode. The others follow it.", "FIRST", range.start);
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
    sheet.column(
        "Each image opcode's operation.",
        "OPERATION_OF",
        census,
        range.clone(),
        &operation_of,
    );
    sheet.column("Each image opcode's shape.", "SHAPE_OF", census, range, &shape_of);
    sheet.finish();
}
