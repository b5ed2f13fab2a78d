// The system's fonts, as DirectWrite lists them. FreeType then reads the few that are used.
#include <dwrite.h>
#include <wrl/client.h>

#include <optional>
#include <set>

#include "core/File.h"
#include "core/Words.h"
#include "text/FontCatalog.h"

namespace rostrum {
namespace {

using Microsoft::WRL::ComPtr;

// Windows' own come first, then those that stand in for them under Wine. Without a list, a letter that the chosen font
// lacks would come from whichever ornamental font has it.
constexpr const char* SerifFamilies[] = {"Georgia", "DejaVu Serif", "Times New Roman"};
constexpr const char* MonospaceFamilies[] = {"Consolas", "DejaVu Sans Mono", "Courier New"};
constexpr const char* FallbackFamilies[] = {"Segoe UI",     "DejaVu Sans",     "Arial",         "Segoe UI Symbol",
                                            "Yu Gothic UI", "Microsoft YaHei", "Malgun Gothic", "NanumGothic",
                                            "Nirmala UI",   "Leelawadee UI",   "Ebrima",        "Segoe UI Emoji"};

/// DirectWrite ends a string with a null, which it does not count.
std::string ReadWideText(UINT32 length, const auto& fill) {
    std::wstring text(length, L'\0');
    return SUCCEEDED(fill(text.data(), length + 1)) ? ToUtf8(text) : "";
}

/// A name comes in several languages, as "Malgun Gothic" and "맑은 고딕".
void AddNames(const ComPtr<IDWriteLocalizedStrings>& strings, std::set<std::string>& names) {
    for (UINT32 i = 0; strings != nullptr && i < strings->GetCount(); ++i) {
        UINT32 length = 0;
        strings->GetStringLength(i, &length);
        names.insert(ReadWideText(length, [&](WCHAR* text, UINT32 size) { return strings->GetString(i, text, size); }));
    }
}

/// The name that a font has in a menu, such as "Segoe UI Light", and that of its whole family. DirectWrite counts
/// Arial Narrow as an Arial, but nobody who asks for Arial wants it.
std::set<std::string> ReadFamilyNames(IDWriteFont& font, IDWriteFontFamily& family) {
    std::set<std::string> names;
    ComPtr<IDWriteLocalizedStrings> inMenus;
    BOOL exists = FALSE;
    font.GetInformationalStrings(DWRITE_INFORMATIONAL_STRING_WIN32_FAMILY_NAMES, &inMenus, &exists);
    AddNames(inMenus, names);

    ComPtr<IDWriteLocalizedStrings> ofFamily;
    if (names.empty() || font.GetStretch() == DWRITE_FONT_STRETCH_NORMAL) family.GetFamilyNames(&ofFamily);
    AddNames(ofFamily, names);
    return names;
}

/// Empty for a font that is not in a file of this machine.
std::string FindFile(IDWriteFontFace& face) {
    UINT32 count = 1;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> anyLoader;
    ComPtr<IDWriteLocalFontFileLoader> loader;
    const void* key = nullptr;
    UINT32 keySize = 0;
    UINT32 length = 0;
    if (FAILED(face.GetFiles(&count, &file)) || FAILED(file->GetLoader(&anyLoader)) || FAILED(anyLoader.As(&loader)) ||
        FAILED(file->GetReferenceKey(&key, &keySize)) ||
        FAILED(loader->GetFilePathLengthFromKey(key, keySize, &length)))
        return "";
    return ReadWideText(length,
                        [&](WCHAR* text, UINT32 size) { return loader->GetFilePathFromKey(key, keySize, text, size); });
}

/// DirectWrite's own IsColorFont leaves out fonts whose colours are bitmaps.
bool HasColors(IDWriteFontFace& face) {
    for (const UINT32 tag :
         {DWRITE_MAKE_OPENTYPE_TAG('C', 'O', 'L', 'R'), DWRITE_MAKE_OPENTYPE_TAG('C', 'B', 'D', 'T')}) {
        const void* table = nullptr;
        UINT32 size = 0;
        void* lock = nullptr;
        BOOL exists = FALSE;
        if (FAILED(face.TryGetFontTable(tag, &table, &size, &lock, &exists)) || exists == FALSE) continue;
        face.ReleaseFontTable(lock);
        return true;
    }
    return false;
}

/// Nothing for a bold or slanted font that DirectWrite would only imitate, since Typeface does that itself.
std::optional<InstalledFont> Describe(const ComPtr<IDWriteFont>& font) {
    ComPtr<IDWriteFontFace> face;
    if (font->GetSimulations() != DWRITE_FONT_SIMULATIONS_NONE || FAILED(font->CreateFontFace(&face))) return {};
    InstalledFont installed{.File = FindFile(*face.Get()),
                            .Index = static_cast<int>(face->GetIndex()),
                            .IsBold = font->GetWeight() >= DWRITE_FONT_WEIGHT_SEMI_BOLD,
                            .IsItalic = font->GetStyle() != DWRITE_FONT_STYLE_NORMAL,
                            .IsColored = HasColors(*face.Get())};
    installed.MayHave = [font](char32_t code) {
        BOOL has = TRUE;
        font->HasCharacter(code, &has);
        return has != FALSE;
    };
    return installed.File.empty() ? std::nullopt : std::optional(installed);
}

class WindowsFonts final : public SystemFonts {
public:
    WindowsFonts() {
        ComPtr<IDWriteFontCollection> collection;
        auto** const factory = reinterpret_cast<IUnknown**>(m_factory.GetAddressOf());
        if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory), factory)) ||
            FAILED(m_factory->GetSystemFontCollection(&collection, FALSE)))
            return;
        for (UINT32 i = 0; i < collection->GetFontFamilyCount(); ++i)
            if (ComPtr<IDWriteFontFamily> family; SUCCEEDED(collection->GetFontFamily(i, &family))) Add(*family.Get());
    }

    std::vector<InstalledFont> Rank(const std::string& family, FontStyle style) override {
        std::vector<std::string> families{family};
        const auto add = [&](std::span<const char* const> names) {
            families.insert(families.end(), names.begin(), names.end());
        };
        if (ToLowerAscii(family) == "serif") add(SerifFamilies);
        if (ToLowerAscii(family) == "monospace") add(MonospaceFamilies);
        add(FallbackFamilies);
        return RankCatalog(m_catalog, families, style);
    }

private:
    void Add(IDWriteFontFamily& family) {
        for (UINT32 i = 0; i < family.GetFontCount(); ++i) {
            ComPtr<IDWriteFont> font;
            if (FAILED(family.GetFont(i, &font))) continue;
            const std::optional<InstalledFont> installed = Describe(font);
            if (!installed) continue;
            for (const std::string& name : ReadFamilyNames(*font.Get(), family))
                m_catalog.push_back({name, font->GetWeight(), *installed});
        }
    }

    ComPtr<IDWriteFactory> m_factory;
    std::vector<CatalogEntry> m_catalog;
};

}  // namespace

std::unique_ptr<SystemFonts> OpenSystemFonts() { return std::make_unique<WindowsFonts>(); }

}  // namespace rostrum
