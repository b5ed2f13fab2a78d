#pragma once

#include <rostrum/scene/Component.h>

namespace rostrum {

/// Owns components in the order they were added. It is doubly linked through the components themselves, so adding and
/// removing take constant time and never allocate.
class ComponentList {
public:
    [[nodiscard]] Component* GetFirst() const { return m_first.get(); }

    void Append(std::unique_ptr<Component> component) {
        Component* added = component.get();
        if (m_first) {
            added->m_previous = m_first->m_previous;
            added->m_previous->m_next = std::move(component);
        } else {
            m_first = std::move(component);
        }
        m_first->m_previous = added;
    }

    /// `component` must be on this list.
    [[nodiscard]] std::unique_ptr<Component> Remove(const Component& component) {
        std::unique_ptr<Component>& link = &component == m_first.get() ? m_first : component.m_previous->m_next;
        std::unique_ptr<Component> removed = std::move(link);
        link = std::move(removed->m_next);
        if (Component* following = link ? link.get() : m_first.get()) following->m_previous = removed->m_previous;
        return removed;
    }

private:
    std::unique_ptr<Component> m_first;
};

/// Owns the components that wait to be deleted, first in, first out. It links them by their m_previous alone, so a loop
/// over an object's components that stands on one of them ends there.
class RetiredComponents {
public:
    RetiredComponents() = default;
    RetiredComponents(const RetiredComponents&) = delete;
    RetiredComponents& operator=(const RetiredComponents&) = delete;
    ~RetiredComponents() { DeleteFirst(m_count); }

    [[nodiscard]] std::size_t GetCount() const { return m_count; }

    void Append(std::unique_ptr<Component> component) {
        Component*& link = m_count == 0 ? m_first : m_last->m_previous;
        link = component.release();
        m_last = link;
        ++m_count;
    }

    /// Their destructors may append more.
    void DeleteFirst(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            const std::unique_ptr<Component> component(m_first);
            m_first = component->m_previous;
            --m_count;
        }
    }

private:
    Component* m_first = nullptr;
    Component* m_last = nullptr;
    std::size_t m_count = 0;
};

}  // namespace rostrum
