use atg::{Dtype, Result, Tensor};

// The model takes the middle 95% of the shorter side.
const SIDE: i64 = 224;
const RESIZED_SIDE: i64 = 235;
const MAX_ASPECT: i64 = 100;

fn take_number(rest: &mut &[u8]) -> Option<i64> {
    while let Some(comment) = rest.trim_ascii_start().strip_prefix(b"#") {
        *rest = &comment[comment.iter().position(|byte| b"\r\n".contains(byte))?..];
    }
    let word = rest.trim_ascii_start();
    let (digits, after) = word.split_at(word.iter().position(|byte| !byte.is_ascii_digit())?);
    *rest = after;
    str::from_utf8(digits).ok()?.parse::<i32>().ok().map(i64::from)
}

/// Height x width x RGB bytes.
pub fn decode_ppm(file: &[u8]) -> Option<Tensor> {
    let rest = &mut file.strip_prefix(b"P6")?;
    let (width, height, white) = (take_number(rest)?, take_number(rest)?, take_number(rest)?);
    if white != 255 || !(1..=MAX_ASPECT * width.min(height)).contains(&width.max(height)) {
        return None;
    }
    let pixels = rest.get(1..=3 * width as usize * height as usize)?;
    Tensor::from_slice(pixels, &[height, width, 3]).ok()
}

pub fn preprocess(pixels: &Tensor) -> Result<Tensor> {
    let shape = pixels.shape()?;
    let size = [shape[0], shape[1]].map(|side| side * RESIZED_SIDE / shape[0].min(shape[1]));
    let image = pixels
        .permute(&[2, 0, 1])?
        .unsqueeze(0)?
        .to_dtype(Dtype::FLOAT32)?
        .internal_upsample_bicubic2d_aa(&size, false)?
        .narrow(2, (size[0] - SIDE) / 2, SIDE)?
        .narrow(3, (size[1] - SIDE) / 2, SIDE)?;
    let per_channel = |values: [f32; 3]| Tensor::from_slice(&values, &[3, 1, 1])? * 255;
    (image - per_channel([0.485, 0.456, 0.406])?)? / per_channel([0.229, 0.224, 0.225])?
}
