// How one site of a validator chooses its values. `recipe.rs` says what each part of a rule means.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "regex.h"

namespace backwards {

// Both are in the order of `recipe.rs`.
enum Pattern {
    Random, AnyMagnitude, Lowest, Middle, Highest, Rising, Falling, Cycle, Distinct, Alternating, SlopeUp, SlopeDown,
    MostlyLowest, MostlyHighest, Symmetric, Carry, Path, Star, Tree, Partner,
};
enum Relation { Equal, Unlike, AtLeast, AtMost, Above, Below };

constexpr int MOST_SITES = 1024, SITES_PER_MENTION = 4;

static uint64_t seed;
static Int lines;

// SplitMix64's finaliser. A value depends only on its site and its place, so that to change the rule
// of one site leaves the others as they were.
inline uint64_t mix(uint64_t bits) {
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

// `bits` as a number from 0 to `top`.
inline uint64_t up_to(uint64_t top, uint64_t bits) { return top == UINT64_MAX ? bits : bits % (top + 1); }

// Where a shuffle of the numbers from 0 to `top` puts `index`. Each step maps the numbers below a power
// of two onto themselves, so to repeat it until the result is in range does the same for these.
inline uint64_t shuffled(uint64_t index, uint64_t top, uint64_t key) {
    if (top == 0) return 0;
    int width = 64 - __builtin_clzll(top);
    index = up_to(top, index);
    do {
        for (uint64_t round = 0; round < 3; round++) {
            index = (index * 0x9E3779B97F4A7C15 + mix(key + round)) & UINT64_MAX >> (64 - width);
            index ^= index >> (width + 1) / 2;
        }
    } while (index > top);
    return index;
}

// What the site before this one has left for `Partner` and for `Carry`.
static uint64_t other_end, previous_top;

struct Site {
    // Its rule.
    Pattern pattern = Random, length_pattern = Highest;
    Int floor = LLONG_MIN, ceiling = LLONG_MAX, stride = 1, run_length = 0;
    bool is_size = false, leaves_room_above = false, leaves_room_below = false;
    std::string alphabet;
    std::vector<std::string> words, singles;
    std::vector<std::pair<Relation, const Site *>> relations;

    // What is reported of it. An element is a number, a word, or one character of a text.
    int order = -1, source_line = 0;
    bool is_text = false, is_free_text = false;
    std::string name;
    Int reads = 0, elements = 0, longest_run = 0, last_read = 0;
    Int lowest_bound = LLONG_MAX, highest_bound = LLONG_MIN, highest = LLONG_MIN;

    uint64_t salt = 0;
    Regex regex;

    void restart() { index = 0, runs++; }

    void record(Int value, Int low, Int high, Int time) {
        last = value, last_read = time, reads++;
        lowest_bound = std::min(lowest_bound, low), highest_bound = std::max(highest_bound, high);
        highest = std::max(highest, value);
    }

    Int number(Int low, Int high) {
        if (!words.empty()) return std::atoll(word().c_str());
        if (const std::string *rare = single()) return step(), std::atoll(rare->c_str());
        narrow(low, high);
        uint64_t top = (uint64_t(high) - low) / stride;
        Int value = low + stride * choose(top, pattern);
        if (pattern == Symmetric && row == column) value = std::min(std::max(low, 0LL), high);
        for (auto relation : relations)
            if (relation.first == Unlike && value == relation.second->last) value = value < high ? value + 1 : low;
        previous_top = top;
        return value;
    }

    // No text is made longer than `most`.
    std::string text(Int most) {
        if (!words.empty() && !is_size) return word();
        Int low = regex.shortest, high = std::min(regex.longest, most);
        narrow(low, high);
        Int length = length_pattern == Highest ? high : low + up_to(high - low, noise(~reads));
        if (!words.empty()) return joined_words(length);

        size_t alternatives = regex.alternatives.size();
        const auto &pieces = regex.alternatives[alternatives > 1 ? choose(alternatives - 1, pattern) : 0];
        for (const Piece &piece : pieces) length -= piece.least;
        std::string text;
        for (const Piece &piece : pieces) {
            Int more = std::max(0LL, std::min(length, piece.most - piece.least));
            length -= more;
            const std::string &characters = alphabet.empty() || pieces.size() > 1 ? piece.characters : alphabet;
            for (Int count = piece.least + more; count--;) {
                if (characters.size() == 1 && pieces.size() + alternatives > 2) text += characters;
                else if (const std::string *rare = single()) text += *rare, step();
                else text += characters[choose(characters.size() - 1, pattern)];
            }
        }
        return text;
    }

private:
    // The elements between two restarts are a *run*. These say where in its run the next one is.
    uint64_t index = 0, runs = 0, row = 0, column = 0;
    Int line = 0, last = 0;
    // The edges of this run, as a hash table.
    std::vector<uint64_t> edges;

    uint64_t noise(uint64_t place) const { return mix(mix(seed * MOST_SITES + salt) + place); }

    // Keeps a range within the rule, as far as that is possible.
    void narrow(Int &low, Int &high) const {
        auto raise = [&](Int to) { low = std::min(std::max(low, to), high); };
        auto lower = [&](Int to) { high = std::max(std::min(high, to), low); };
        if (leaves_room_above && low < high) high--;
        if (leaves_room_below && low < high) low++;
        for (auto relation : relations) {
            Int other = relation.second->last;
            if (relation.first == Equal || relation.first == AtLeast) raise(other);
            if (relation.first == Equal || relation.first == AtMost) lower(other);
            if (relation.first == Above && other < LLONG_MAX) raise(other + 1);
            if (relation.first == Below && other > LLONG_MIN) lower(other - 1);
        }
        raise(floor);
        lower(ceiling);
    }

    std::string word() {
        if (const std::string *rare = single()) return step(), *rare;
        return words[choose(words.size() - 1, pattern)];
    }

    // As many whole words as fit in `length`, and one at least.
    std::string joined_words(Int length) {
        std::string text = word();
        for (std::string next; next = word(), !next.empty() && Int(text.size() + next.size()) <= length;) text += next;
        return text;
    }

    // The first of the singles starts a run, and the others end it.
    const std::string *single() const {
        uint64_t place = index == 0 ? 0 : run_length - index;
        return place < singles.size() && (index == 0 || place > 0) ? &singles[place] : nullptr;
    }

    // Moves on by one element, and returns the index of that.
    uint64_t step() {
        if (index == 0) row = column = 0;
        else if (line != lines) row++, column = 0;
        else column++;
        line = lines, elements++;
        longest_run = std::max(longest_run, Int(index + 1));
        return index++;
    }

    // The next element, as a number from 0 to `top`.
    uint64_t choose(uint64_t top, Pattern pattern) {
        uint64_t at = step(), random = noise(elements);
        auto rising = [&] {
            if (run_length < 2) return std::min(at, top);
            unsigned __int128 scaled = (unsigned __int128)at * top + (top < uint64_t(run_length) ? run_length / 2 - 1 : 0);
            return uint64_t(std::min<unsigned __int128>(scaled / (run_length - 1), top));
        };
        bool is_usual = mix(random) % 8 > 0 || at == 0 || Int(at + 1) == run_length;
        switch (pattern) {
        case Random: return up_to(top, random);
        case AnyMagnitude: return up_to(top, random) >> (top ? mix(random) % (64 - __builtin_clzll(top)) : 0);
        case Lowest: return 0;
        case Middle: return top / 2;
        case Highest: return top;
        case Rising: return rising();
        case Falling: return top - rising();
        case Cycle: return up_to(top, at);
        case Distinct: return shuffled(at, top, noise(~runs));
        case Alternating: return (row + column) % 2 ? top : 0;
        case SlopeUp: return std::min(row + column, top);
        case SlopeDown: return top - std::min(row + column, top);
        case MostlyLowest: return is_usual ? 0 : up_to(top, random);
        case MostlyHighest: return is_usual ? top : up_to(top, random);
        case Symmetric: return up_to(top, noise(mix(runs) + (std::min(row, column) << 32 | std::max(row, column))));
        case Carry: return up_to(top, previous_top == UINT64_MAX ? 0 : at / (previous_top + 1));
        case Partner: return std::min(other_end, top);
        default: return edge(at, top, random);
        }
    }

    // One end of edge number `at`. The first edges make a tree, and the rest join pairs that have none
    // yet, from the lower vertex to the higher until no such pair is left.
    uint64_t edge(uint64_t at, uint64_t top, uint64_t random) {
        if (at == 0) edges.assign(4 * std::max(run_length, 64LL) + 1, 0);
        uint64_t from = pattern == Path ? at : pattern == Star ? 0 : up_to(at, random), to = at + 1;
        bool is_backward = top < UINT32_MAX && at >= top * (top + 1) / 2;
        bool has_room = 2 * at < edges.size() && (top >= UINT32_MAX || at < top * (top + 1));
        for (bool is_new = at < top; top > 0; is_new = false) {
            if (!is_new) {
                from = up_to(top, random = mix(random)), to = up_to(top, random = mix(random));
                if (from == to) continue;
                if ((from > to) != is_backward) std::swap(from, to);
            }
            if (!has_room || insert(mix(mix(from) + to) | 1)) break;
        }
        other_end = to;
        return std::min(from, top);
    }

    bool insert(uint64_t key) {
        size_t slot = key % edges.size();
        while (edges[slot] != 0 && edges[slot] != key) slot = (slot + 1) % edges.size();
        bool is_new = edges[slot] == 0;
        edges[slot] = key;
        return is_new;
    }
};

}  // namespace backwards
