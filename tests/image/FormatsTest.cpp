// What is particular to each image format.
#include "image/Encoders.h"

namespace rostrum::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string InsertBefore(std::string file, std::string_view marker, const std::string& bytes) {
    return file.insert(file.find(marker), bytes);
}

TEST(Jpeg, StrayBytesAndAMissingEndMarkerChangeNoPixel) {
    for (const int flags : {0, TJFLAG_PROGRESSIVE}) {
        const std::string file = EncodeJpeg(MakeRamps(), flags);
        const Image whole = DecodeImage(file, "a");
        EXPECT_TRUE(IsNear(whole, MakeRamps(), 3));
        for (const char* marker : {"\xFF\xDA", "\xFF\xDB", "\xFF\xC4", "\xFF\xD9"})
            for (const std::string& stray : {ToBytes({0, 0}), ToBytes({255, 255}), std::string(700, 'x')})
                EXPECT_EQ(DecodeImage(InsertBefore(file, marker, stray), "a"), whole);
        EXPECT_EQ(DecodeImage(file.substr(0, file.size() - 2), "a"), whole);
        EXPECT_EQ(DecodeImage(file + "a trailer", "a"), whole);
    }
}

TEST(Jpeg, StrayBytesDoNotHideThatPixelsAreMissing) {
    for (const int flags : {0, TJFLAG_PROGRESSIVE}) {
        const std::string file = InsertBefore(EncodeJpeg(MakeRamps(), flags), "\xFF\xDA", ToBytes({0, 0}));
        const std::string cut = file.substr(0, file.find("\xFF\xDA") + 30);
        EXPECT_THAT(GetDecodeError(cut), HasSubstr("cut short"));
        EXPECT_THAT(GetDecodeError(cut + "\xFF\xD9"), HasSubstr("cut short"));
        EXPECT_THAT(GetDecodeError(file.substr(0, file.find("\xFF\xDA")) + "\xFF\xD9"), HasSubstr("a: "));
    }
}

// Some phones write zeros for a scan's range of frequencies, of which the decoder warns.
TEST(Jpeg, NeitherDoesAHarmlessWarning) {
    std::string file = EncodeJpeg(MakeRamps());
    file[file.find("\xFF\xDA") + 12] = 0;
    EXPECT_TRUE(IsNear(DecodeImage(file, "a"), MakeRamps(), 3));
    EXPECT_THAT(GetDecodeError(file.substr(0, file.size() - 50)), HasSubstr("a: "));
}

TEST(Jpeg, InksBecomeLight) {
    Image inks(16, 16);
    std::ranges::fill(inks.GetPixels(), 0xCC'00'80'FF);  // inverted: no cyan, half magenta, all yellow, a fifth black
    EXPECT_TRUE(IsNear(DecodeImage(EncodeJpeg(inks, 0, TJPF_CMYK), "a"), Image(16, 16, {204, 102, 0}), 2));
}

TEST(Webp, OpensLossyAndLosslessWithAndWithoutAlpha) {
    Image image = MakeRamps();
    for (const bool translucent : {false, true}) {
        for (int x = 0; translucent && x < 48; ++x)
            image.SetPixel(x, 5, image.GetPixel(x, 5).WithAlpha(static_cast<std::uint8_t>(5 * x)));
        EXPECT_EQ(DecodeImage(EncodeWebp(image, true), "a"), image);
        EXPECT_TRUE(IsNear(DecodeImage(EncodeWebp(image, false), "a"), image, 8));
        for (const bool lossless : {false, true})
            EXPECT_EQ(ReadSizeOf(EncodeWebp(image, lossless)), (ImageSize{48, 32}));
    }
}

TEST(Webp, AnAnimationGivesItsFirstFrameInItsPlace) {
    const auto makeFrame = [](Color color) {  // 4 x 2, at (6, 4)
        return MakeWebpChunk("ANMF", ToBytes({3, 0, 0, 2, 0, 0, 3, 0, 0, 1, 0, 0, 50, 0, 0, 0}) +
                                         EncodeWebp(Image(4, 2, color), true).substr(12));
    };
    const std::string file = MakeExtendedWebp(
        2 | 16, 10, 6, MakeWebpChunk("ANIM", std::string(6, '\0')) + makeFrame(colors::Red) + makeFrame(colors::Blue));
    Image expected(10, 6);
    for (int i = 0; i < 8; ++i) expected.SetPixel(6 + i % 4, 4 + i / 4, colors::Red);
    EXPECT_EQ(DecodeImage(file, "a"), expected);
    EXPECT_EQ(ReadSizeOf(file), (ImageSize{10, 6}));
}

/// `table` is the palette or the masks.
std::string MakeBmp(int width, int height, int bits, int compression, const std::string& table,
                    const std::string& rows) {
    return "BM" + std::string(8, '\0') + ToLittleEndian(54 + table.size(), 4) + ToLittleEndian(40, 4) +
           ToLittleEndian(width, 4) + ToLittleEndian(height, 4) + ToLittleEndian(1, 2) + ToLittleEndian(bits, 2) +
           ToLittleEndian(compression, 4) + std::string(20, '\0') + table + rows;
}

/// Colour i has a blue of '0' + i, so that a picture can be spelled.
std::string MakeDigitPalette(int count) {
    std::string palette;
    for (int i = 0; i < count; ++i) palette += ToBytes({'0' + i, 0, 0, 0});
    return palette;
}

std::string Spell(const std::string& bmp) {
    const Image image = DecodeImage(bmp, "a");
    std::string text;
    for (int y = 0; y < image.GetHeight(); ++y) {
        for (const Pixel pixel : image.GetRow(y)) text += pixel == 0xFF000000 ? '.' : static_cast<char>(pixel);
        text += ' ';
    }
    return text;
}

TEST(Bmp, UnpacksRunsLiteralsAndSteps) {
    const std::string runs8 = ToBytes({3, 4, 0, 3, 1, 2, 3, 0, 0, 0, 1, 9, 0, 2, 2, 1, 9, 5, 0, 0, 0, 1});
    EXPECT_EQ(Spell(MakeBmp(6, 4, 8, 1, MakeDigitPalette(10), runs8)), "000000 000555 900000 444123 ");
    const std::string runs4 = ToBytes({5, 0x12, 0, 0, 0, 5, 0x34, 0x56, 0x70, 0, 1, 0x89, 0, 1});
    EXPECT_EQ(Spell(MakeBmp(6, 2, 4, 2, MakeDigitPalette(10), runs4)), "345678 121210 ");
    EXPECT_THAT(GetDecodeError(MakeBmp(6, 4, 8, 1, MakeDigitPalette(10), runs8.substr(0, 12))), HasSubstr("cut short"));
}

TEST(Bmp, ReadsPlainRowsOfEachDepthEitherWayUp) {
    const std::string rows = ToBytes({0xA1, 0x02, 0, 0, 0x40, 0x01, 0, 0});
    EXPECT_EQ(Spell(MakeBmp(3, 2, 1, 0, MakeDigitPalette(2), rows)), "010 101 ");
    EXPECT_EQ(Spell(MakeBmp(3, -2, 4, 0, MakeDigitPalette(5), rows)), ".10 400 ");
    EXPECT_EQ(Spell(MakeBmp(2, -2, 8, 0, MakeDigitPalette(3), rows)), ".2 .1 ");

    const auto getColor = [](int bits, int compression, const std::string& masks, std::uint32_t pixel) {
        return DecodeImage(MakeBmp(1, 1, bits, compression, masks, ToLittleEndian(pixel, 4)), "a").GetPixel(0, 0);
    };
    const std::string masks565 = ToLittleEndian(0xF800, 4) + ToLittleEndian(0x07E0, 4) + ToLittleEndian(0x1F, 4);
    EXPECT_EQ(getColor(16, 0, "", 0x7C10), (Color{255, 0, 132}));
    EXPECT_EQ(getColor(16, 3, masks565, 0x07F0), (Color{0, 255, 132}));
    EXPECT_EQ(getColor(24, 0, "", 0x102030), (Color{16, 32, 48}));
    EXPECT_EQ(getColor(32, 0, "", 0x00102030), (Color{16, 32, 48}));
    EXPECT_EQ(getColor(32, 0, "", 0x80FF0000), (Color{255, 0, 0, 128}));
}

TEST(Png, AnIndexPastThePaletteIsBlack) {
    const std::string storedRow = ToBytes({0x78, 1, 1, 3, 0, 0xFC, 0xFF, 0, 0, 200, 0, 0, 0, 0});
    const Image image = DecodeImage(MakePngStart(2, 1, 8, 3) + MakePngChunk("PLTE", "abc") +
                                        MakePngChunk("IDAT", storedRow) + MakePngChunk("IEND", ""),
                                    "a");
    EXPECT_EQ(image.GetPixel(0, 0), (Color{'a', 'b', 'c'}));
    EXPECT_EQ(image.GetPixel(1, 0), colors::Black);
}

TEST(Png, OneThatIsTooLargeIsToldTheLimitAndStillHasASize) {
    for (const int colorType : {0, 2, 3, 6}) {
        const std::string start = MakePngStart(40000, 30000, 8, colorType);
        EXPECT_THAT(GetDecodeError(start), AllOf(HasSubstr("too large, at 40000 x 30000"), HasSubstr("268435456")));
        EXPECT_EQ(ReadSizeOf(start), (ImageSize{40000, 30000}));
    }
    EXPECT_THAT(GetDecodeError(MakePngStart(20'000'000, 1, 8, 0)), AllOf(HasSubstr("too large"), HasSubstr("65535")));
    EXPECT_THAT(GetDecodeError(MakePngStart(16384, 16384, 16, 6)),
                AllOf(HasSubstr("too large"), HasSubstr("268369920")));
    EXPECT_THAT(GetDecodeError(MakePngStart(0xFFFFFFFF, 0xFFFFFFFF, 8, 6)), HasSubstr("too large"));

    const ScratchFolder folder;
    const auto file = folder.Write("a.png", MakePngStart(70000, 70000, 8, 6));
    std::filesystem::resize_file(file, (1U << 30) + 1);  // all a hole, so it takes no room
    EXPECT_EQ(ReadImageSize(file), (ImageSize{70000, 70000}));
}

/// A directory of two entries, of which the second is the orientation.
std::string MakeExif(int orientation, bool bigEndian) {
    const auto put = bigEndian ? ToBigEndian : ToLittleEndian;
    return (bigEndian ? "MM" : "II") + put(42, 2) + put(8, 4) + put(2, 2) + put(0x100, 2) + put(4, 2) + put(1, 4) +
           put(3, 4) + put(0x112, 2) + put(3, 2) + put(1, 4) + put(orientation, 2) + put(0, 6);
}

/// EXIF says on which side of the upright picture the first stored row lies, and the first stored column.
Image PlaceAsExifSays(const Image& stored, int orientation) {
    constexpr std::string_view Sides[] = {"TL", "TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB", "TL"};
    const std::string_view sides = Sides[orientation];
    const bool turned = sides[0] == 'L' || sides[0] == 'R';
    Image upright(turned ? stored.GetHeight() : stored.GetWidth(), turned ? stored.GetWidth() : stored.GetHeight());
    for (int y = 0; y < upright.GetHeight(); ++y)
        for (int x = 0; x < upright.GetWidth(); ++x) {
            const auto stepsFrom = [&](char side) {
                if (side == 'L' || side == 'T') return side == 'L' ? x : y;
                return side == 'R' ? upright.GetWidth() - 1 - x : upright.GetHeight() - 1 - y;
            };
            upright.SetPixel(x, y, stored.GetPixel(stepsFrom(sides[1]), stepsFrom(sides[0])));
        }
    return upright;
}

TEST(Exif, TurnsEachFormatUprightUnlessToldNotTo) {
    const Image ramps = MakeRamps(47, 35);
    const std::string png = EncodePng(ramps);
    for (int orientation = 0; orientation <= 9; ++orientation)
        for (const bool bigEndian : {false, true}) {
            const std::string exif = MakeExif(orientation, bigEndian);
            const std::string marked = std::string("Exif\0\0", 6) + exif;
            const std::string files[] = {
                InsertBefore(EncodeJpeg(ramps), "\xFF\xDB", "\xFF\xE1" + ToBigEndian(marked.size() + 2, 2) + marked),
                std::string(png).insert(bigEndian ? 33 : png.size() - 12, MakePngChunk("eXIf", exif)),
                MakeExtendedWebp(
                    8, 47, 35, EncodeWebp(ramps, true).substr(12) + MakeWebpChunk("EXIF", bigEndian ? exif : marked))};
            for (const std::string& file : files) {
                const Image stored = DecodeImage(file, "a", {.ApplyOrientation = false});
                const Image upright = PlaceAsExifSays(stored, orientation);
                EXPECT_TRUE(IsNear(stored, ramps, 3));
                EXPECT_EQ(DecodeImage(file, "a"), upright) << orientation;
                EXPECT_EQ(ReadSizeOf(file), (ImageSize{upright.GetWidth(), upright.GetHeight()}));
                EXPECT_EQ(ReadSizeOf(file, {.ApplyOrientation = false}), (ImageSize{47, 35}));
            }
        }
}

TEST(Exif, DataThatIsCutShortDoesNotRefuseThePicture) {
    const std::string exif = MakeExif(3, true);
    for (std::size_t size = 0; size < 31; ++size)
        EXPECT_EQ(DecodeImage(EncodePng(MakeRamps()).insert(33, MakePngChunk("eXIf", exif.substr(0, size))), "a"),
                  MakeRamps());
}

}  // namespace
}  // namespace rostrum::test
