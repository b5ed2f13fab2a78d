#include <rostrum/tilemap/Properties.h>

#include <algorithm>
#include <map>

namespace rostrum {
namespace {

bool ComesBefore(const Property& property, std::string_view name) { return property.Name < name; }

template <class Type>
Type GetOr(const Properties::Value* value, const Type& fallback) {
    const Type* held = std::get_if<Type>(value);
    return held != nullptr ? *held : fallback;
}

}  // namespace

Properties::Properties(std::vector<Property> properties) {
    std::map<std::string_view, Property*> latest;
    for (Property& property : properties) latest[property.Name] = &property;
    m_sorted.reserve(latest.size());
    for (const auto& [name, property] : latest) m_sorted.push_back(std::move(*property));
}

void Properties::Set(std::string_view name, Value value) {
    Property property{std::string(name), std::move(value)};
    const auto place = std::lower_bound(m_sorted.begin(), m_sorted.end(), name, ComesBefore);
    if (place != m_sorted.end() && place->Name == name) {
        *place = std::move(property);
    } else {
        m_sorted.insert(place, std::move(property));
    }
}

void Properties::Inherit(const Properties& defaults) {
    std::vector<Property> both;
    std::ranges::set_union(m_sorted, defaults.m_sorted, std::back_inserter(both), {}, &Property::Name, &Property::Name);
    m_sorted = std::move(both);
}

const Property* Properties::FindProperty(std::string_view name) const {
    const auto place = std::lower_bound(m_sorted.begin(), m_sorted.end(), name, ComesBefore);
    return place != m_sorted.end() && place->Name == name ? &*place : nullptr;
}

const Properties::Value* Properties::Find(std::string_view name) const {
    const Property* property = FindProperty(name);
    return property != nullptr ? &property->Value : nullptr;
}

std::filesystem::path Properties::GetFile(std::string_view name) const {
    const Property* property = FindProperty(name);
    return property != nullptr ? property->File : std::filesystem::path();
}

bool Properties::GetBool(std::string_view name, bool fallback) const { return GetOr(Find(name), fallback); }

double Properties::GetNumber(std::string_view name, double fallback) const { return GetOr(Find(name), fallback); }

std::string Properties::GetText(std::string_view name, std::string_view fallback) const {
    return GetOr(Find(name), std::string(fallback));
}

Color Properties::GetColor(std::string_view name, Color fallback) const { return GetOr(Find(name), fallback); }

Properties Properties::GetMembers(std::string_view name) const { return GetOr(Find(name), Properties()); }

std::span<const Property> Properties::GetAll() const { return m_sorted; }

}  // namespace rostrum
