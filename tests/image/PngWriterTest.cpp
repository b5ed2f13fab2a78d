// PNG files that are written in bands, read back by libpng.
#include <png.h>
#include <rostrum/image/ImageFile.h>
#include <rostrum/image/PngWriter.h>

#include "core/File.h"
#include "support/Random.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

Image DecodeWithLibpng(const std::string& bytes) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    EXPECT_NE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()), 0) << png.message;
    png.format = PNG_FORMAT_RGBA;
    std::vector<std::uint8_t> rgba(PNG_IMAGE_SIZE(png));
    EXPECT_NE(png_image_finish_read(&png, nullptr, rgba.data(), 0, nullptr), 0) << png.message;
    EXPECT_EQ(png.warning_or_error, 0U) << png.message;
    return Image::FromRgba(static_cast<int>(png.width), static_cast<int>(png.height), rgba);
}

/// A few colours above `firstRichRow`, and from there on columns of any colour, which pack best as differences.
Image MakeStrata(int width, int height, int firstRichRow) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        Random random(y < firstRichRow ? y : 1);
        for (int x = 0; x < width; ++x) {
            const Color color = random.AnyColor();
            image.SetPixel(x, y,
                           y < firstRichRow ? Color{static_cast<std::uint8_t>(color.R / 2), 7, 9}
                                            : Color{color.R, color.G, static_cast<std::uint8_t>(color.B + y)});
        }
    }
    return image;
}

std::string WriteInBands(const std::vector<Image>& frames, int rows, double framesPerSecond = 30) {
    std::string png;
    const int width = frames[0].GetWidth();
    const int height = frames[0].GetHeight();
    PngWriter writer([&](std::string_view bytes) { png += bytes; }, width, height,
                     {.Frames = static_cast<int>(frames.size()), .FramesPerSecond = framesPerSecond});
    for (const Image& frame : frames)
        for (int top = 0; top < height; top += rows) {
            Image band(width, std::min(rows, height - top));
            std::copy_n(frame.GetRow(top).data(), band.GetPixels().size(), band.GetPixels().data());
            writer.Add(band);
        }
    return png;
}

std::uint32_t ReadWord(std::string_view bytes, int size = 4) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(0, size)) value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

TEST(PngWriter, BandsMakeThePictureWhereverThePaletteOverflows) {
    for (const int firstRichRow : {0, 70, 599, 600})
        for (const int rows : {1, 64, 550}) {
            const Image picture = MakeStrata(1100, 600, firstRichRow);
            const std::string png = WriteInBands({picture}, rows);
            EXPECT_EQ(DecodeWithLibpng(png), picture) << firstRichRow << " " << rows;
            EXPECT_EQ(png.substr(37, 4) == "PLTE", firstRichRow == 600);
        }
}

TEST(PngWriter, AnAnimationNumbersItsChunksAndHoldsEachFrame) {
    const std::vector<Image> frames{MakeStrata(40, 30, 30), MakeStrata(40, 30, 0), MakeStrata(40, 30, 9)};
    const std::string png = WriteInBands(frames, 16, 12.5);
    EXPECT_EQ(DecodeWithLibpng(png), frames[0]);

    std::vector<std::string> streams;
    std::uint32_t sequence = 0;
    for (std::size_t at = 8; at < png.size(); at += 12 + ReadWord(png.substr(at, 4))) {
        const std::string type = png.substr(at + 4, 4);
        const std::string data = png.substr(at + 8, ReadWord(png.substr(at, 4)));
        if (type == "acTL") {
            EXPECT_EQ(ReadWord(data), 3U);
        }
        if (type == "fcTL" || type == "fdAT") {
            EXPECT_EQ(ReadWord(data), sequence++);
        }
        if (type == "fcTL") {
            EXPECT_EQ(ReadWord(data.substr(20), 2) * 25, ReadWord(data.substr(22), 2) * 2);
            streams.emplace_back();
        }
        if (type == "IDAT" || type == "fdAT") streams.back() += data.substr(type == "fdAT" ? 4 : 0);
    }
    ASSERT_EQ(streams.size(), frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        // The frame as a still file. Our decoder reads no checksums of chunks.
        std::string still = png.substr(0, 33);
        for (int shift = 24; shift >= 0; shift -= 8) still += static_cast<char>(streams[i].size() >> shift);
        still += "IDAT" + streams[i] + "????" + png.substr(png.size() - 12);
        EXPECT_EQ(DecodeImage(still, "frame"), frames[i]) << i;
    }
}

TEST(PngWriter, RefusesRowsThatDoNotFit) {
    PngWriter writer([](std::string_view) {}, 4, 4);
    EXPECT_THROW(writer.Add(Image(5, 1)), Error);
    EXPECT_THROW(writer.Add(Image(4, 5)), Error);
    writer.Add(Image(4, 4));
    EXPECT_THROW(writer.Add(Image(4, 1)), Error);
    EXPECT_THROW(PngWriter({}, 4, 4, {.Frames = 0}), Error);
}

TEST(WriteInPieces, KeepsTheOldFileIfTheSourceThrows) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.Write("out.png", "precious");
    const auto breakOff = [](const ByteSink& sink) {
        sink("half");
        throw Error("no more");
    };
    EXPECT_EQ(GetError([&] { WriteInPieces(file, breakOff); }), "no more");
    EXPECT_EQ(ReadWholeFile(file), "precious");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.GetPath()), {}), 1);
}

}  // namespace
}  // namespace rostrum::test
