#include "files/obj/ObjTextures.h"

#include <rostrum/image/ImageFile.h>

#include <algorithm>
#include <array>

#include "core/Fail.h"
#include "core/File.h"

namespace rostrum {
namespace {

/// Empty for no map.
std::filesystem::path GetPictureFile(const std::optional<ObjTextureMap>& map) {
    return map ? NormalizePath(ResolveReference(map->Library, map->Reference)) : std::filesystem::path();
}

bool HasAlpha(const Image& image) {
    return std::ranges::any_of(image.GetPixels(), [](Pixel pixel) { return pixel >> 24 != 255; });
}

std::uint8_t GetMaskOpacity(Color texel, char channel) {
    switch (channel) {
        case 'r': return texel.R;
        case 'g': return texel.G;
        case 'b': return texel.B;
        case 'm': return texel.A;
        default: return static_cast<std::uint8_t>((77 * texel.R + 150 * texel.G + 29 * texel.B + 128) / 256);
    }
}

/// The two pictures cover the same surface, so each is stretched to the greater width and height.
Image ApplyMask(const Image& color, const Image& mask, char channel) {
    if (channel == 0) channel = HasAlpha(mask) ? 'm' : 'l';
    // Only a wide strip with a tall one would need many more pixels than the two have. Those lose some rows.
    const int width = std::max(color.GetWidth(), mask.GetWidth());
    const std::int64_t mostRows = 4 * (std::ssize(color.GetPixels()) + std::ssize(mask.GetPixels())) / width;
    Image masked(width,
                 static_cast<int>(std::min<std::int64_t>(std::max(color.GetHeight(), mask.GetHeight()), mostRows)));
    const auto sample = [&](const Image& image, int x, int y) {
        return image.GetPixel(static_cast<int>((x + 0.5) * image.GetWidth() / masked.GetWidth()),
                              static_cast<int>((y + 0.5) * image.GetHeight() / masked.GetHeight()));
    };
    for (int y = 0; y < masked.GetHeight(); ++y)
        for (int x = 0; x < masked.GetWidth(); ++x) {
            const std::uint8_t opacity = GetMaskOpacity(sample(mask, x, y), channel);
            masked.SetPixel(x, y, sample(color, x, y) * colors::White.WithAlpha(opacity));
        }
    return masked;
}

}  // namespace

// Options come before the file's name. Each has up to three numbers, or else one word.
ObjTextureMap::ObjTextureMap(ObjText& statement, std::filesystem::path library, std::vector<ObjFault>& outFaults)
    : Library(std::move(library)), Place(statement.GetPlace()) {
    while (statement.GetRest().starts_with('-') && statement.GetRest().find_first_of(" \t") != std::string_view::npos) {
        const std::string_view option = statement.TakeWord();
        std::array<double, 3> numbers{};
        const std::size_t count = statement.TakeNumbers(numbers);
        const std::string_view word = count == 0 ? statement.TakeWord() : std::string_view();

        if (option == "-s" && count > 0) Scale = {numbers[0], count > 1 ? numbers[1] : 1};
        if (option == "-o") Offset = {numbers[0], numbers[1]};
        if (option == "-imfchan" && !word.empty()) Channel = word.front();
        const bool isIgnored = (option == "-clamp" && word == "on") ||
                               (option == "-mm" && (numbers[0] != 0 || (count > 1 && numbers[1] != 1))) ||
                               (option == "-t" && (numbers[0] != 0 || numbers[1] != 0));
        if (isIgnored)
            outFaults.push_back({Place, fmt::format("the option {} is not applied; bake it into the picture", option)});
    }
    Reference = statement.GetFileName();
}

Texture ObjTextures::Find(const std::optional<ObjTextureMap>& color, const std::optional<ObjTextureMap>& mask) {
    // Exporters name a picture as its own mask to say that its alpha counts, which it does already.
    const bool masksItself =
        mask && (mask->Channel == 0 || mask->Channel == 'm') && GetPictureFile(mask) == GetPictureFile(color);
    if (masksItself) return Find(color, std::nullopt);

    const char channel = mask ? mask->Channel : '\0';
    const auto [entry, isNew] = m_textures.try_emplace({GetPictureFile(color), GetPictureFile(mask), channel});
    if (!isNew) return entry->second;

    Image picture = ReadPicture(color);
    const Image maskPicture = ReadPicture(mask);
    if (WasRead(mask)) {
        if (!WasRead(color)) picture = Image(1, 1, colors::White);
        picture = ApplyMask(picture, maskPicture, channel);
    }
    if (!picture.GetPixels().empty()) entry->second = Texture(picture);
    return entry->second;
}

bool ObjTextures::WasRead(const std::optional<ObjTextureMap>& map) const {
    const auto entry = m_readable.find(GetPictureFile(map));
    return entry != m_readable.end() && entry->second;
}

// Texture coordinates refer to the pixels as they are stored, so EXIF orientation plays no part.
Image ObjTextures::ReadPicture(const std::optional<ObjTextureMap>& map) {
    if (!map) return {};
    bool& readable = m_readable.try_emplace(GetPictureFile(map), true).first->second;
    if (!readable) return {};
    try {
        const ObjSource source = m_sources.ReadCompanion(map->Library, map->Reference);
        return DecodeImage(source.Bytes, ToUtf8(source.File), {.ApplyOrientation = false});
    } catch (const Error& error) {
        readable = false;
        m_sources.Report("picture", {map->Place, error.what(), ObjFault::Cost::Loss});
        return {};
    }
}

}  // namespace rostrum
