#include "files/obj/ObjMaterials.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"

namespace rostrum {
namespace {

/// Statements on how a surface takes the light. Nearly every file has some, and Rostrum's one light has no use for
/// them.
constexpr std::array<std::string_view, 14> LightingKeywords{"ka", "ks", "ns", "ni", "illum", "sharpness", "map_ka",
                                                            "pr", "pm", "ps", "pc", "pcr",   "aniso",     "anisor"};

/// Whether a statement that Rostrum does not apply would have changed the picture.
bool WouldShow(ObjText& statement) {
    const std::string_view keyword = statement.GetKeyword();
    if (std::ranges::find(LightingKeywords, keyword) != LightingKeywords.end()) return false;
    const bool filters = keyword == "tf" || keyword == "kt";
    if (keyword != "ke" && !filters) return true;

    // No glow is 0. No filter is 1 to some exporters and 0 to others.
    std::array<double, 3> rgb{};
    const std::span<const double> given(rgb.data(), statement.TakeNumbers(rgb));
    const auto areAll = [&](double value) { return std::ranges::count(given, value) == std::ssize(given); };
    return !areAll(0) && !(filters && areAll(1));
}

/// What exporters write after usemtl for faces that have no material.
bool MeansNoMaterial(std::string_view name) { return name.empty() || name == "None" || name == "(null)"; }

}  // namespace

Color ToObjColor(Vector3D rgb) {
    const auto toByte = [](double share) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
    };
    return {toByte(rgb.X), toByte(rgb.Y), toByte(rgb.Z)};
}

void ObjMaterials::Definition::Read(ObjText& statement, const std::filesystem::path& library) {
    const std::string_view keyword = statement.GetKeyword();
    const auto noteMissingNumber = [&] {
        Faults.push_back({statement.GetPlace(), statement.DescribeMissingNumber(), ObjFault::Cost::Loss});
    };
    std::array<double, 3> numbers{};
    if (keyword == "kd") {
        const std::size_t count = statement.TakeNumbers(numbers);
        if (count == 3) {
            Diffuse = {numbers[0], numbers[1], numbers[2]};
        } else if (count == 1 && !statement.HasWord()) {
            Diffuse = {numbers[0], numbers[0], numbers[0]};
        } else {
            noteMissingNumber();
        }
    } else if (keyword == "d" || keyword == "tr") {
        if (statement.TakeNumbers(numbers) == 0) return noteMissingNumber();
        (keyword == "d" ? Dissolve : Transparency) = numbers[0];
    } else if (keyword == "map_kd" || keyword == "map_d") {
        ObjTextureMap map(statement, library, Faults);
        if (!map.Reference.empty()) (keyword == "map_d" ? Mask : ColorMap) = std::move(map);
    } else if (WouldShow(statement)) {
        Faults.push_back(
            {statement.GetPlace(),
             fmt::format("{} is not applied; bake what it does into Kd, d or their maps", QuoteObjWord(keyword))});
    }
}

// Some exporters mean opacity by Tr and some its opposite, and some write "d 0" beside a mask. None of them means an
// invisible material.
double ObjMaterials::Definition::GetOpacity() const {
    if (Dissolve) return Mask && *Dissolve == 0 ? 1 : *Dissolve;
    return Transparency && *Transparency < 1 ? 1 - *Transparency : 1;
}

// The format says that spaces part several names, but most exporters write one name with its spaces left in. So a
// space parts names only after ".mtl".
void ObjMaterials::ReadLibraries(ObjText& statement) {
    constexpr std::string_view Parting = ".mtl ";
    for (std::string_view names = statement.GetFileName(); !names.empty();) {
        const std::size_t end = std::min(names.find(Parting), names.size()) + Parting.size();
        try {
            ReadLibrary(TrimBlanks(names.substr(0, end)));
        } catch (const Error& error) {
            m_lostLibrary = true;
            m_sources.Report("library", {statement.GetPlace(), error.what(), ObjFault::Cost::Loss});
        }
        names.remove_prefix(std::min(end, names.size()));
    }
}

void ObjMaterials::ReadLibrary(std::string_view reference) {
    if (!m_libraries.insert(ResolveReference(m_objFile, reference)).second) return;
    ObjSource source = m_sources.ReadCompanion(m_objFile, reference);
    const std::filesystem::path library = source.File;
    Definition* definition = &m_definitions[""];  // what comes before any name is for faces that name none
    for (ObjText text(std::move(source)); text.NextStatement();) {
        if (text.GetKeyword() == "newmtl") {
            definition = &m_definitions[std::string(text.GetRest())];
            *definition = {};
        } else {
            definition->Read(text, library);
        }
    }
}

ObjMaterial ObjMaterials::Find(const std::string& name, const std::string& place) {
    const auto entry = m_definitions.find(name);
    if (entry == m_definitions.end()) {
        if (!MeansNoMaterial(name) && !m_lostLibrary)
            m_sources.Report("usemtl",
                             {place, fmt::format("no library defines the material {}, so its faces are white; "
                                                 "name its file with mtllib",
                                                 QuoteObjWord(name))});
        return {};
    }
    const Definition& definition = entry->second;
    for (const ObjFault& fault : definition.Faults) m_sources.Report("material", fault);

    const std::optional<ObjTextureMap>& colorMap = definition.ColorMap;
    const std::optional<ObjTextureMap>& mask = definition.Mask;
    ObjMaterial material{.Picture = m_textures.Find(colorMap, mask)};
    // The texture takes the colour's place. Exporters leave any colour beside one, and some leave black.
    const bool textured = m_textures.WasRead(colorMap);
    material.Tint = (textured ? colors::White : ToObjColor(definition.Diffuse)).Faded(definition.GetOpacity());

    if (const std::optional<ObjTextureMap>& placed = textured ? colorMap : mask) {
        material.TexScale = placed->Scale;
        material.TexOffset = placed->Offset;
    }
    if (mask && (mask->Scale != material.TexScale || mask->Offset != material.TexOffset))
        m_sources.Report("material", {mask->Place, "map_d is placed as map_Kd is; give both the same -s and -o"});
    return material;
}

}  // namespace rostrum
