#include "files/obj/ObjMaterials.h"

#include <rostrum/image/ImageFile.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"

namespace rostrum {
namespace {

bool IsThere(const std::filesystem::path& file) {
    std::error_code unreadable;
    return std::filesystem::exists(file, unreadable);
}

/// Exporters often write the path that a file had on the artist's machine, and the file then travels beside the model.
std::filesystem::path FindCompanion(const std::filesystem::path& referrer, std::string_view reference) {
    const std::filesystem::path named = ResolveReference(referrer, reference);
    const std::filesystem::path beside = referrer.parent_path() / named.filename();
    return !IsThere(named) && IsThere(beside) ? beside : named;
}

/// The arguments of map_Kd, with all three numbers after -s and -o. The format lets the last two be left out, but
/// tinyobjloader would then take the file's name for one.
std::string CompleteMapOptions(ObjText& text) {
    const auto isNumberNext = [&] {
        const std::string_view rest = text.GetRest();
        return ToNumber<double>({rest.begin(), std::ranges::find_if(rest, IsBlank)}).has_value();
    };
    std::string options;
    while (text.GetRest().starts_with('-')) {
        const std::string_view option = text.TakeWord();
        options.append(option) += ' ';
        if (option == "-s" || option == "-o") {
            const std::string_view usual = option == "-s" ? "1" : "0";
            for (int axis = 0; axis < 3; ++axis) options.append(isNumberNext() ? text.TakeWord() : usual) += ' ';
        } else {  // every other option has one value, which more numbers may follow
            do options.append(text.TakeWord()) += ' ';
            while (isNumberNext());
        }
    }
    return options.append(text.GetRest());
}

/// The statements of an MTL file that matter here, as tinyobjloader reads them right. It would take a bad number for
/// 0, and a material that names no colour for black.
std::string TidyMaterials(const std::filesystem::path& file) {
    std::string tidy;
    for (ObjText text(file); text.NextStatement();) {
        const std::string_view keyword = text.GetKeyword();
        if (keyword == "newmtl") {
            tidy += fmt::format("newmtl {}\nKd 1 1 1\n", text.GetRest());
        } else if (keyword == "map_Kd") {
            tidy += fmt::format("map_Kd {}\n", CompleteMapOptions(text));
        } else if (keyword == "Kd") {
            const double red = text.TakeNumber();
            const Vector3D rgb =
                text.HasWord() ? Vector3D{red, text.TakeNumber(), text.TakeNumber()} : Vector3D{red, red, red};
            tidy += fmt::format("Kd {} {} {}\n", rgb.X, rgb.Y, rgb.Z);
        } else if (keyword == "d" || keyword == "Tr") {
            // Some exporters mean opacity by Tr and some its opposite. None means to write an invisible material.
            const double amount = text.TakeNumber();
            if (keyword == "d" || amount < 1) tidy += fmt::format("{} {}\n", keyword, amount);
        }
    }
    return tidy;
}

}  // namespace

Color ToObjColor(Vector3D rgb) {
    const auto toByte = [](double share) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
    };
    return {toByte(rgb.X), toByte(rgb.Y), toByte(rgb.Z)};
}

template <class Action>
void ObjMaterials::Attempt(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        const std::string message = fmt::format("{} (needed by {})", error.what(), MakePrintable(ToUtf8(m_objFile)));
        if (m_warnings == nullptr) throw Error(message);
        m_warnings->push_back(message);
    }
}

// The format says that spaces part several names, but most exporters write one name with its spaces left in.
void ObjMaterials::ReadLibraries(ObjText& statement) {
    const std::string_view rest = statement.GetRest();
    const std::filesystem::path whole = FindCompanion(m_objFile, rest);
    if (IsThere(whole) || rest.find(".mtl ") == std::string_view::npos) {
        if (!rest.empty()) Attempt([&] { ReadLibrary(whole); });
    } else {
        while (statement.HasWord()) Attempt([&] { ReadLibrary(FindCompanion(m_objFile, statement.TakeWord())); });
    }
}

void ObjMaterials::ReadLibrary(const std::filesystem::path& file) {
    if (!m_libraries.insert(file).second) return;
    m_files.push_back(file);
    std::istringstream text(TidyMaterials(file));
    std::map<std::string, int> indices;
    std::vector<tinyobj::material_t> materials;
    tinyobj::LoadMtl(&indices, &materials, &text, nullptr, nullptr);

    for (const tinyobj::material_t& read : materials) {
        const tinyobj::texture_option_t& mapping = read.diffuse_texopt;
        auto& [material, pictureFile] = m_entries[read.name];
        material.Tint = ToObjColor({read.diffuse[0], read.diffuse[1], read.diffuse[2]}).Faded(read.dissolve);
        material.TexScale = {mapping.scale[0], mapping.scale[1]};
        material.TexOffset = {mapping.origin_offset[0], mapping.origin_offset[1]};
        if (!read.diffuse_texname.empty()) pictureFile = FindCompanion(file, read.diffuse_texname);
    }
}

ObjMaterial ObjMaterials::Find(const std::string& name) {
    auto [material, pictureFile] = m_entries[name];
    if (pictureFile.empty()) return material;
    if (!m_pictures.contains(pictureFile)) {
        m_files.push_back(pictureFile);
        Texture& picture = m_pictures[pictureFile];
        Attempt([&, file = pictureFile] { picture = Texture(ReadImage(file)); });
    }
    material.Picture = m_pictures[pictureFile];
    // The texture takes the colour's place. Exporters leave any colour beside one, and some leave black.
    if (!material.Picture.IsEmpty()) material.Tint = colors::White.WithAlpha(material.Tint.A);
    return material;
}

}  // namespace rostrum
