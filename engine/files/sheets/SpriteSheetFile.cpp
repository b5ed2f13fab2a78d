// A packer trims the clear margin off each frame, and may lay the rest on its side, a quarter turn clockwise. Both are
// undone here, so that the rest of the engine sees the frames as they were drawn:
//
//     sourceSize           +---------+                  +-------+
//     spriteSourceSize     |  +---+  |      frame       | < < < |     The frame's w and h are those of the upright
//                          |  | ^ |  |                  +-------+     picture, even if it is rotated.
//                          +--+---+--+
#include <rostrum/sprites/SpriteSheetFile.h>

#include <algorithm>
#include <map>

#include "core/File.h"
#include "files/sheets/ReadTags.h"

namespace rostrum {
namespace sheets {
namespace {

constexpr double FurthestPivot = 1e6;

struct PackedFrame {
    Region InSheet;  ///< Its size is the upright one.
    bool IsRotated = false;
    Region InFrame;  ///< Where that goes, and the size of the whole frame.
};

PackedFrame ReadPacking(const Entry& frame, const Image& sheet) {
    const Entry box = frame.GetObject("frame");
    const Region part{box.GetWhole("x", 0, MaxImageSide), box.GetWhole("y", 0, MaxImageSide),
                      box.GetWhole("w", 0, MaxImageSide), box.GetWhole("h", 0, MaxImageSide)};
    PackedFrame packed{part, frame.GetBool("rotated"), {0, 0, part.Width, part.Height}};
    const int across = packed.IsRotated ? part.Height : part.Width;
    const int down = packed.IsRotated ? part.Width : part.Height;
    if (part.X + across > sheet.GetWidth() || part.Y + down > sheet.GetHeight())
        frame.Reject("{} x {} pixels at ({}, {}) are not all in the image of {} x {}; export the two again together",
                     across, down, part.X, part.Y, sheet.GetWidth(), sheet.GetHeight());

    Region& whole = packed.InFrame;
    if (frame.Has("sourceSize")) {
        const Entry size = frame.GetObject("sourceSize");
        whole.Width = size.GetWhole("w", 1, MaxImageSide);
        whole.Height = size.GetWhole("h", 1, MaxImageSide);
    }
    if (frame.Has("spriteSourceSize")) {
        const Entry trim = frame.GetObject("spriteSourceSize");
        whole.X = trim.GetWhole("x", -MaxImageSide, MaxImageSide);
        whole.Y = trim.GetWhole("y", -MaxImageSide, MaxImageSide);
        // Aseprite's inner padding is counted in the frame alone.
        const int padding = trim.Has("w") ? (part.Width - trim.GetWhole("w", 0, MaxImageSide)) / 2 : 0;
        if (padding > 0 && part.Height >= 2 * padding && !packed.IsRotated)
            packed.InSheet = {part.X + padding, part.Y + padding, part.Width - 2 * padding, part.Height - 2 * padding};
    }
    const Region& kept = packed.InSheet;
    if (whole.X < 0 || whole.Y < 0 || whole.X + kept.Width > whole.Width || whole.Y + kept.Height > whole.Height)
        frame.Reject("{} x {} pixels at ({}, {}) do not fit in its sourceSize of {} x {}; export the sheet again",
                     kept.Width, kept.Height, whole.X, whole.Y, whole.Width, whole.Height);
    if (const std::int64_t pixels = std::int64_t{whole.Width} * whole.Height; pixels < 1 || pixels > MaxImagePixels)
        frame.Reject("it cannot be {} x {} pixels; give it from 1 to {} in all", whole.Width, whole.Height,
                     MaxImagePixels);
    return packed;
}

/// It takes no memory until it is drawn.
Texture Unpack(const std::shared_ptr<const Image>& sheet, const PackedFrame& packed) {
    return Texture::Deferred(packed.InFrame.Width, packed.InFrame.Height, [sheet, packed](PixelView target) {
        for (int y = 0; y < target.Height; ++y) std::fill_n(target.GetRow(y), target.Width, Pixel{0});
        const Region& part = packed.InSheet;
        for (int y = 0; y < part.Height; ++y) {
            Pixel* row = target.GetRow(packed.InFrame.Y + y) + packed.InFrame.X;
            for (int x = 0; x < part.Width; ++x)
                row[x] = packed.IsRotated ? sheet->GetRow(part.Y + x)[part.X + part.Height - 1 - y]
                                          : sheet->GetRow(part.Y + y)[part.X + x];
        }
    });
}

Vector2D ReadPoint(const Entry& point) {
    return {point.GetNumber("x", -FurthestPivot, FurthestPivot), point.GetNumber("y", -FurthestPivot, FurthestPivot)};
}

/// `page` holds the frames, and `imageName` names their image.
void ReadFrames(const SheetFile& file, const Entry& page, std::string_view imageName, std::vector<SpriteFrame>& out) {
    if (page.GetItems("frames").empty())
        page.Reject("it lists no \"frames\"; export it from Aseprite or TexturePacker as JSON, a hash or an array");
    std::shared_ptr<const Image> image;
    try {
        image = file.ReadPicture(imageName);
    } catch (const Error& error) {
        page.Reject("{}", error.what());
    }
    for (const JsonValue* value : OrderFrames(page.GetItems("frames"))) {
        SpriteFrame frame{.Picture = {}, .Name = value->Key, .Number = static_cast<int>(out.size())};
        if (frame.Name.empty()) frame.Name = value->GetText("filename");
        const Entry entry(file, *value, fmt::format("frame {} (\"{:.60}\")", frame.Number, frame.Name));
        frame.Picture = Unpack(image, ReadPacking(entry, *image));
        if (entry.Has("duration")) frame.Seconds = entry.GetNumber("duration", 1, 1e9) / 1000;
        for (const char* key : {"anchor", "pivot"})
            if (entry.Has(key)) frame.Pivot = ReadPoint(entry.GetObject(key));
        out.push_back(std::move(frame));
    }
}

// Aseprite keeps a pivot in a slice, in pixels from the slice's corner. Each key holds from its frame to the next key.
// Where several slices have a pivot, the first counts.
void ReadSlicePivots(const SheetFile& file, const Entry& meta, std::span<SpriteFrame> frames) {
    std::map<int, Vector2D> pivots;
    for (const JsonValue& slice : meta.GetItems("slices")) {
        const std::string subject = fmt::format("slice \"{:.60}\"", slice.GetText("name"));
        for (const JsonValue& value : Entry(file, slice, subject).GetItems("keys")) {
            const Entry key(file, value, subject);
            if (!key.Has("pivot")) continue;
            const Vector2D pivot = ReadPoint(key.GetObject("bounds")) + ReadPoint(key.GetObject("pivot"));
            pivots[key.GetWhole("frame", 0, INT32_MAX)] = pivot;
        }
        if (!pivots.empty()) break;
    }
    for (SpriteFrame& frame : frames) {
        const auto next = pivots.upper_bound(frame.Number);
        if (next == pivots.begin()) continue;
        const Vector2D pixels = std::prev(next)->second;
        frame.Pivot = {pixels.X / frame.Picture.GetWidth(), pixels.Y / frame.Picture.GetHeight()};
    }
}

}  // namespace
}  // namespace sheets

SpriteSheet ReadSpriteSheet(const std::filesystem::path& file, const ReadOptions& options) {
    const sheets::SheetFile source(file, options);
    const sheets::Entry root(source, source.GetRoot(), "the sheet");
    SpriteSheet sheet{.Name = ToUtf8(file)};
    for (const JsonValue& value : root.GetItems("textures")) {  // TexturePacker's, for Phaser: several images
        const sheets::Entry page(source, value, "the sheet");
        sheets::ReadFrames(source, page, page.GetText("image"), sheet.Frames);
    }
    if (sheet.Frames.empty())
        sheets::ReadFrames(source, root, root.Has("meta") ? root.GetObject("meta").GetText("image") : "", sheet.Frames);
    if (root.Has("meta")) sheets::ReadSlicePivots(source, root.GetObject("meta"), sheet.Frames);
    sheet.Tags = sheets::ReadTags(source, sheet.Frames);
    return sheet;
}

bool IsSpriteSheet(const std::filesystem::path& file) {
    std::string start;
    try {
        start = InputFile(file).Read(0, 4096);
    } catch (const Error&) {
        return false;
    }
    const std::string_view firstKey = std::string_view(start).substr(std::min(start.find('"'), start.size()));
    for (const std::string_view key : {"\"frames\"", "\"textures\"", "\"meta\"", "\"animations\""})
        if (firstKey.starts_with(key)) return true;
    return start.find("\"sourceSize\"") != std::string::npos;
}

}  // namespace rostrum
