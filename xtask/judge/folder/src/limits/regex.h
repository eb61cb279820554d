// Reads testlib's patterns, such as `[a-z]{1,100}` or `push|pop`, well enough to write a text that fits.
#pragma once

#include <algorithm>
#include <climits>
#include <string>
#include <vector>

namespace backwards {

using Int = long long;

// A set of characters, and how many of them may stand in a row.
struct Piece {
    std::string characters;
    Int least = 1, most = 1;
};

struct Regex {
    std::string source;
    std::vector<std::vector<Piece>> alternatives;
    // The bounds on the length of a text that fits.
    Int shortest = INT_MAX, longest = 0;
    // Whether it allows nearly any character, and so says nothing of what the text means.
    bool is_free = false;

    explicit Regex(const std::string &source = "") : source(source), alternatives(1) {
        read_sequence(alternatives);
        for (const auto &pieces : alternatives) {
            Int least = 0, most = 0;
            for (const Piece &piece : pieces) least += piece.least, most += piece.most;
            shortest = std::min(shortest, least);
            longest = std::max(longest, std::min<Int>(most, INT_MAX));
        }
    }

private:
    static constexpr size_t FREE_CHARACTERS = 80;
    size_t at = 0;

    bool skip(char c) { return at < source.size() && source[at] == c && ++at; }

    // Appends what comes before the next `)` to each of `texts`, once for each of its alternatives.
    void read_sequence(std::vector<std::vector<Piece>> &texts) {
        auto start = texts, current = texts;
        texts.clear();
        while (true) {
            if (skip(' ')) continue;
            bool is_over = at == source.size() || skip(')');
            if (is_over || skip('|')) {
                texts.insert(texts.end(), current.begin(), current.end());
                if (is_over) return;
                current = start;
            } else if (skip('(')) {
                read_sequence(current);
            } else {
                Piece piece = read_piece();
                for (auto &pieces : current) pieces.push_back(piece);
            }
        }
    }

    char read_character() {
        skip('\\');
        return at < source.size() ? source[at++] : '\\';
    }

    Int read_number() {
        Int number = 0;
        while (skip(' ')) {}
        while (at < source.size() && '0' <= source[at] && source[at] <= '9') number = number * 10 + source[at++] - '0';
        return number;
    }

    Piece read_piece() {
        Piece piece;
        piece.characters = skip('[') ? read_set() : std::string(1, read_character());
        is_free |= piece.characters.size() >= FREE_CHARACTERS;
        if (skip('?')) piece.least = 0;
        else if (skip('*')) piece.least = 0, piece.most = INT_MAX;
        else if (skip('+')) piece.most = INT_MAX;
        else if (skip('{')) {
            piece.least = piece.most = read_number();
            if (skip(',')) piece.most = read_number();
            skip('}');
        }
        return piece;
    }

    // The printable characters of a set whose `[` has been read, in order.
    std::string read_set() {
        bool is_negated = skip('^'), is_listed[256] = {};
        while (at < source.size() && !skip(']')) {
            if (skip(' ')) continue;
            unsigned char first = read_character(), last = first;
            if (at + 1 < source.size() && source[at + 1] != ']' && skip('-')) last = read_character();
            for (int c = first; c <= last; c++) is_listed[c] = true;
        }
        std::string characters;
        for (char c = ' '; c <= '~'; c++)
            if (is_listed[int(c)] != is_negated) characters += c;
        return characters.empty() ? "?" : characters;
    }
};

}  // namespace backwards
