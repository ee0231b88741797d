//! Resizing with the original's filters, so that a model sees the pixels that it saw before:
//! Catmull-Rom to enlarge and Mitchell to shrink, with the edges repeated.

use crate::errors::Result;

/// Mitchell and Netravali's family of cubics.
fn cubic(distance: f64, b: f64, c: f64) -> f64 {
    let x = distance.abs();
    let coefficients = match x {
        ..1.0 => [12.0 - 9.0 * b - 6.0 * c, 12.0 * b + 6.0 * c - 18.0, 0.0, 6.0 - 2.0 * b],
        ..2.0 => [-b - 6.0 * c, 6.0 * b + 30.0 * c, -12.0 * b - 48.0 * c, 8.0 * b + 24.0 * c],
        _ => [0.0; 4],
    };
    coefficients.iter().fold(0.0, |sum, coefficient| sum * x + coefficient) / 6.0
}

/// The old positions that make up a new one, and their weights.
fn taps(position: usize, old: usize, new: usize) -> Vec<(usize, f32)> {
    let step = old as f64 / new as f64;
    let (b, c) = if new > old { (0.0, 0.5) } else { (1.0 / 3.0, 1.0 / 3.0) };
    let (centre, scale) = ((position as f64 + 0.5) * step - 0.5, step.max(1.0));
    let reach = (centre - 2.0 * scale).ceil() as i64..=(centre + 2.0 * scale).floor() as i64;
    let weight = |at: i64| cubic((at as f64 - centre) / scale, b, c);
    let total: f64 = reach.clone().map(weight).sum();
    reach.map(|at| (at.clamp(0, old as i64 - 1) as usize, (weight(at) / total) as f32)).collect()
}

/// Takes the shape `[any, old, inner]` to `[any, new, inner]`.
pub(crate) fn resample<T: Copy + Into<f32>>(
    values: &[T],
    old: usize,
    new: usize,
    inner: usize,
) -> Result<Vec<f32>> {
    let length = (values.len() / old).saturating_mul(new);
    let mut result = Vec::new();
    result.try_reserve_exact(length).map_err(|cause| format!("resizing an image: {cause}"))?;
    result.resize(length, 0.0);
    let taps: Vec<_> = (0..new).map(|position| taps(position, old, new)).collect();
    for (from, into) in values.chunks(old * inner).zip(result.chunks_mut(new * inner)) {
        for (sums, taps) in into.chunks_mut(inner).zip(&taps) {
            for (at, weight) in taps {
                for (sum, value) in sums.iter_mut().zip(&from[at * inner..]) {
                    *sum += weight * (*value).into();
                }
            }
        }
    }
    Ok(result)
}
