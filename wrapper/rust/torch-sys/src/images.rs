//! Images, as bytes of the shape `[height, width, channels]`.

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::fs;
use std::io::Cursor;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use atg_sys as sys;
use image::{ColorType, ImageError, ImageFormat, ImageOutputFormat};

use crate::C_tensor;
use crate::errors::{Result, check, get, own, reporting};
use crate::resampling::resample;
use crate::tensors::shape;

unsafe fn as_path<'a>(path: *const c_char) -> &'a Path {
    OsStr::from_bytes(CStr::from_ptr(path).to_bytes()).as_ref()
}

unsafe fn tensor(pixels: &[u8], sizes: [usize; 3]) -> Result<*mut C_tensor> {
    let (data, sizes) = (pixels.as_ptr().cast(), sizes.map(|size| size as i64));
    get!(atg_tensor_from_data(data, pixels.len(), sizes.as_ptr(), 3, sys::ATG_UINT8, sys::ATG_CPU))
}

unsafe fn pixels(image: *mut C_tensor) -> Result<(Vec<u8>, [usize; 3])> {
    let sizes = shape(image)?;
    let [height @ (1..), width @ (1..), channels @ (1..)] = sizes[..] else {
        return Err(format!(
            "an image has a height, a width and channels, not the shape {sizes:?}"
        ));
    };
    let bytes = own!(atg_to_dtype(image, sys::ATG_UINT8, false, false, 0))?;
    let mut pixels = vec![0; get!(atg_tensor_nbytes(bytes.0))?];
    check(sys::atg_tensor_read(pixels.as_mut_ptr().cast(), pixels.len(), bytes.0, 0))?;
    Ok((pixels, [height, width, channels].map(|size| size as usize)))
}

unsafe fn decode(bytes: &[u8]) -> Result<*mut C_tensor> {
    // TGA alone has no signature.
    let format = image::guess_format(bytes).unwrap_or(ImageFormat::Tga);
    let image = image::load_from_memory_with_format(bytes, format)
        .map_err(|cause| cause.to_string())
        .and_then(
            |image| if image.as_bytes().is_empty() { Err("no pixels".into()) } else { Ok(image) },
        )
        .map_err(|cause| format!("not a whole PNG, JPEG, GIF, BMP, PNM or TGA image: {cause}"))?
        .into_rgb8();
    tensor(&image, [image.height() as usize, image.width() as usize, 3])
}

pub unsafe fn at_load_image(path: *const c_char) -> *mut C_tensor {
    let path = as_path(path);
    reporting(|| {
        let bytes = fs::read(path).map_err(|cause| cause.to_string());
        bytes.and_then(|bytes| decode(&bytes)).map_err(|why| format!("{}: {why}", path.display()))
    })
}

pub unsafe fn at_load_image_from_memory(data: *const u8, length: usize) -> *mut C_tensor {
    reporting(|| decode(std::slice::from_raw_parts(data, length)))
}

pub unsafe fn at_save_image(image: *mut C_tensor, path: *const c_char) -> c_int {
    let path = as_path(path);
    let format = match ImageFormat::from_path(path) {
        Ok(ImageFormat::Jpeg) => ImageOutputFormat::Jpeg(90),
        Ok(ImageFormat::Bmp) => ImageOutputFormat::Bmp,
        Ok(ImageFormat::Tga) => ImageOutputFormat::Tga,
        _ => ImageOutputFormat::Png,
    };
    reporting(|| {
        let (pixels, [height, width, channels]) = pixels(image)?;
        let colours = [ColorType::L8, ColorType::La8, ColorType::Rgb8, ColorType::Rgba8];
        let colour = (colours.get(channels - 1))
            .ok_or_else(|| format!("an image has 1 to 4 channels, not {channels}"))?;
        let mut file = Cursor::new(Vec::new());
        let (width, height) = (width as u32, height as u32);
        image::write_buffer_with_format(&mut file, &pixels, width, height, *colour, format)
            .and_then(|()| fs::write(path, file.get_ref()).map_err(ImageError::from))
            .map(|()| 1)
            .map_err(|cause| format!("{}: {cause}", path.display()))
    })
}

pub unsafe fn at_resize_image(image: *mut C_tensor, width: c_int, height: c_int) -> *mut C_tensor {
    reporting(|| {
        if width < 1 || height < 1 {
            return Err(format!("an image cannot be resized to {width} by {height}"));
        }
        let (pixels, [old_height, old_width, channels]) = pixels(image)?;
        let (width, height) = (width as usize, height as usize);
        let rows = resample(&pixels, old_height, height, old_width * channels)?;
        let resized = resample(&rows, old_width, width, channels)?;
        let rounded: Vec<u8> = resized.iter().map(|level| level.round() as u8).collect();
        tensor(&rounded, [height, width, channels])
    })
}
