# NNlib's strides, dilations and paddings, width first, as libatg takes them, outermost first.

function spatial_count(data_size)
    3 <= length(data_size) <= 5 || throw(DimensionMismatch(
        "expected 1 to 3 spatial dimensions, then channels and batch, not size $data_size"))
    length(data_size) - 2
end

function per_axis(name, values, count)
    values isa Integer && return fill(Int64(values), count)
    length(values) == count || throw(DimensionMismatch("$name needs $count values, not $values"))
    reverse!(Int64[values...])
end

# One number, one for each dimension, or a beginning and an end for each in turn.
function padding_sides(padding, count)
    sides = length(padding) == 2count ? (padding[1:2:end], padding[2:2:end]) : (padding, padding)
    map(side -> per_axis("padding", side, count), sides)
end

function window_fields(count; stride, padding, dilation)
    all(>(0), stride) || throw(ArgumentError("a stride must be positive, not $stride"))
    padding_begin, padding_end = padding_sides(padding, count)
    lists = (; stride=per_axis("stride", stride, count), padding_begin, padding_end,
        dilation=per_axis("dilation", dilation, count))
    map(list -> ntuple(i -> get(list, i, 0), 3), lists)
end

c_shape(extents) = c_list(Int64, reverse(extents))

size_of(x::Data) = size(x)
size_of(extents::Tuple) = extents
