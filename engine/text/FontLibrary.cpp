#include "text/FontLibrary.h"

#include <new>

#include "text/Typesetter.h"

namespace rostrum {

FontLibrary::FontLibrary() : m_typesetter(std::make_unique<Typesetter>()) {}
FontLibrary::~FontLibrary() = default;

SystemFonts& FontLibrary::GetSystemFonts() {
    if (!m_system) m_system = OpenSystemFonts();
    return *m_system;
}

Face& FontLibrary::Open(const FaceSource& source) {
    for (Face& face : m_faces)
        if (face.GetSource() == source) return face;
    if (!m_freeType) {
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
        m_freeType.reset(library);
    }
    return m_faces.emplace_back(m_freeType.get(), source, m_glyphs, static_cast<std::uint32_t>(m_faces.size()));
}

}  // namespace rostrum
