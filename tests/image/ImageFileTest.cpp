#include <gmock/gmock.h>
#include <png.h>
#include <rostrum/image/ImageFile.h>
#include <stb_image_write.h>

#include "core/File.h"
#include "image/Encoders.h"
#include "support/Random.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

using testing::HasSubstr;

/// libpng's pixels, with no gamma applied. It aborts on a file that it does not accept.
Image ReadWithLibpng(const std::filesystem::path& file) {
    const std::unique_ptr<FILE, int (*)(FILE*)> stream(std::fopen(file.c_str(), "rb"), std::fclose);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream.get());
    png_read_png(png, info, PNG_TRANSFORM_STRIP_16 | PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_GRAY_TO_RGB, nullptr);
    Image image(static_cast<int>(png_get_image_width(png, info)), static_cast<int>(png_get_image_height(png, info)));
    const int channels = png_get_channels(png, info);
    for (int y = 0; y < image.GetHeight(); ++y)
        for (int x = 0; x < image.GetWidth(); ++x) {
            const png_byte* bytes = png_get_rows(png, info)[y] + x * channels;
            image.SetPixel(x, y, {bytes[0], bytes[1], bytes[2], channels == 4 ? bytes[3] : png_byte{255}});
        }
    png_destroy_read_struct(&png, &info, nullptr);
    return image;
}

/// An orange picture of 24 x 16 in each format.
std::vector<std::string> EncodeInEachFormat() {
    const std::vector<Color> pixels(std::size_t{24} * 16, colors::Orange);
    std::vector<std::string> files(3);
    const auto append = [](void* file, void* bytes, int size) {
        static_cast<std::string*>(file)->append(static_cast<char*>(bytes), size);
    };
    stbi_write_png_to_func(append, &files[0], 24, 16, 4, pixels.data(), 0);
    stbi_write_bmp_to_func(append, &files[1], 24, 16, 4, pixels.data());
    stbi_write_jpg_to_func(append, &files[2], 24, 16, 4, pixels.data(), 100);

    // With 8-bit codes, and the table cleared before it outgrows them, a GIF's pixels are simply its bytes.
    std::string gif = std::string("GIF87a\x18\0\x10\0\x86\0\0", 13);
    for (int i = 0; i < 128; ++i) gif += "\xF4\x98\x3C";
    gif += std::string(",\0\0\0\0\x18\0\x10\0\0\x07", 11);
    for (int y = 0; y < 16; ++y) gif += "\x19\x80" + std::string(24, 5);
    files.push_back(gif + std::string("\x01\x81\0;", 4));
    files.push_back(EncodeWebp(Image(24, 16, colors::Orange), true));
    return files;
}

TEST(ImageFile, DecodesPngSuiteAsLibpngDoes) {
    SKIP_WITHOUT_DATA();
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(GetDataFolder() / "png")) {
        if (entry.path().extension() != ".png") continue;
        EXPECT_TRUE(IsNear(ReadImage(entry.path()), ReadWithLibpng(entry.path()), 0)) << entry.path();
        ++count;
    }
    EXPECT_EQ(count, 161);
}

TEST(ImageFile, DecodesEachFormat) {
    for (const std::string& file : EncodeInEachFormat())
        EXPECT_TRUE(IsNear(DecodeImage(file, "a"), Image(24, 16, colors::Orange), 2)) << file.substr(0, 3);
}

TEST(ImageFile, TellsTheSizeOfEachFormat) {
    for (const std::string& file : EncodeInEachFormat()) EXPECT_EQ(ReadSizeOf(file), (ImageSize{24, 16}));
    EXPECT_THAT(GetError([] { ReadSizeOf("GIF89a"); }), HasSubstr("the GIF header is cut short"));
}

TEST(ImageFile, AFileCutShortIsAnError) {
    for (const std::string& file : EncodeInEachFormat())
        for (std::size_t size = 0; size < file.size() - 4; ++size)
            ASSERT_THAT(GetError([&] { (void)DecodeImage(file.substr(0, size), "art"); }), testing::StartsWith("art: "))
                << file.substr(0, 3) << " cut to " << size << " of " << file.size();
}

TEST(ImageFile, ChecksTheSizeBeforeDecoding) {
    std::string bmp = EncodeInEachFormat()[1];
    bmp[19] = bmp[23] = 0x30;  // the second bytes of the width and the height
    EXPECT_THAT(GetError([&] { (void)DecodeImage(bmp, "a"); }), HasSubstr("cut short"));
    bmp[19] = bmp[23] = 0x70;
    EXPECT_THAT(GetError([&] { (void)DecodeImage(bmp, "a"); }), HasSubstr("28696 x 28688"));
    EXPECT_THAT(GetError([&] { (void)DecodeImage("<svg/>", "a"); }), HasSubstr("not a PNG, JPEG, WebP, BMP or GIF"));
}

TEST(ImageFile, ManyBandsOfFewColoursAreTheSameFileOnAnyThreads) {
    const ScratchFolder folder;
    Image image(1500, 900);
    for (int y = 0; y < image.GetHeight(); ++y)
        for (int x = 0; x < image.GetWidth(); ++x)
            image.SetPixel(x, y, Color::FromHex((x * y / 7 % 200) * 0x010305).WithAlpha(x % 200 == 0 ? 0 : 255));
    WritePng(image, folder.GetPath() / "one.png", 1);
    WritePng(image, folder.GetPath() / "three.png", 3);
    EXPECT_TRUE(IsNear(ReadWithLibpng(folder.GetPath() / "three.png"), image, 0));
    EXPECT_EQ(ReadWholeFile(folder.GetPath() / "one.png"), ReadWholeFile(folder.GetPath() / "three.png"));
}

TEST(ImageFile, LibpngReadsWhatWasWritten) {
    const ScratchFolder folder;
    Random random(1);
    for (const auto& [width, height] : {std::pair{1, 1}, {16, 16}, {1, 300}, {300, 1}, {701, 533}})
        for (const bool noisy : {false, true}) {
            Image image(width, height);
            for (int y = 0; y < height; ++y)
                for (int x = 0; x < width; ++x)
                    image.SetPixel(x, y,
                                   noisy ? random.AnyColor(static_cast<std::uint8_t>(random.Below(256)))
                                         : Color::FromHex(x * x * 77 + y * 0x010101));
            WritePng(image, folder.GetPath() / "a.png");
            EXPECT_TRUE(IsNear(ReadWithLibpng(folder.GetPath() / "a.png"), image, 0));
            EXPECT_EQ(EncodePng(image), ReadWholeFile(folder.GetPath() / "a.png"));
        }
    EXPECT_THAT(GetError([&] { WritePng(Image(), folder.GetPath() / "a.png"); }), HasSubstr("no pixels"));
}

}  // namespace
}  // namespace rostrum::test
