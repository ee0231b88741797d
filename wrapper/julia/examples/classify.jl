# Usage: julia classify.jl WEIGHTS CLASS_NAMES IMAGE
# Prints ResNet-18's five likeliest classes for a binary PPM image.
using Atg
using Printf: @printf

const SIDE = 224
const RESIZED_SIDE = 235

"RGB × width × height bytes."
function read_ppm(path)
    bytes = read(path)
    gap = raw"(?:\s|#[^\r\n]*+)++"
    start = String(map(byte -> min(byte, 0x7f), first(bytes, 2^16)))
    header = match(Regex("^P6$gap(\\d{1,6})$gap(\\d{1,6})$(gap)255\\s"), start)
    isnothing(header) && error("$path is not a binary PPM image of 8 bits a channel")
    width, height = parse.(Int, header.captures)
    0 < max(width, height) <= 100 * min(width, height) ||
        error("$path is empty, or has one side over 100 times the other")
    pixels = sizeof(header.match) .+ (1:3width*height)
    last(pixels) <= length(bytes) || error("$path is cut short")
    reshape(bytes[pixels], 3, width, height)
end

function preprocess(pixels)
    _, width, height = size(pixels)
    image = Tensor(reshape(Float32.(permutedims(pixels, (2, 3, 1))), width, height, 3, 1))
    width, height = (width, height) .* RESIZED_SIDE .÷ min(width, height)
    image = Ops.internal_upsample_bicubic2d_aa(image, (height, width), false)
    middle(side) = (side - SIDE) ÷ 2 .+ (1:SIDE)
    per_channel(values...) = reshape(255 .* Float32[values...], 1, 1, 3)
    (view(image, middle(width), middle(height), :, :) .- per_channel(0.485, 0.456, 0.406)) ./
    per_channel(0.229, 0.224, 0.225)
end

function conv_norm(weights, conv, norm; options...)
    w = weights["$conv.weight"]
    norm = (mean=weights["$norm.running_mean"], variance=weights["$norm.running_var"],
        scale=weights["$norm.weight"], shift=weights["$norm.bias"])
    prepared_conv(w; pad=size(w, 1) ÷ 2, flipped=true, norm, options...)
end

function residual_block(weights, name, stride)
    opening = conv_norm(weights, "$name.conv1", "$name.bn1"; stride, activation=:relu)
    closing = conv_norm(weights, "$name.conv2", "$name.bn2"; activation=:relu)
    shortcut = stride == 1 ? identity :
               conv_norm(weights, "$name.downsample.0", "$name.downsample.1"; stride)
    x -> closing(opening(x), shortcut(x))
end

function resnet18(weights)
    layers = Any[conv_norm(weights, "conv1", "bn1"; stride=2, activation=:relu),
        x -> maxpool(x, (3, 3); stride=2, pad=1)]
    for stage in 1:4, block in 0:1
        push!(layers, residual_block(weights, "layer$stage.$block", stage > 1 && block == 0 ? 2 : 1))
    end
    push!(layers, x -> dropdims(Atg.mean(x; dims=(1, 2)); dims=(1, 2)))
    push!(layers, prepared_linear(weights["fc.weight"], weights["fc.bias"]))
    x -> foldl(|>, layers; init=x)
end

function classify(weights, class_names, image)
    logits = resnet18(load_checkpoint(weights))(preprocess(read_ppm(image)))
    names = readlines(class_names)
    length(names) >= length(logits) ||
        error("$class_names has $(length(names)) names, not $(length(logits))")
    for (probability, class) in zip(map(Array, Atg.topk(softmax(logits), 5))...)
        @printf("%5.1f%%  %s\n", 100 * probability, names[class])
    end
end

if length(ARGS) != 3
    println(stderr, "usage: julia classify.jl WEIGHTS CLASS_NAMES IMAGE")
    exit(2)
end
classify(ARGS...)
