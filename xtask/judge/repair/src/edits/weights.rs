//! How likely each kind of edit is to be the fix. The commonest bugs, such as `<` in place of `<=`, have 10,
//! and a very unlikely one 0.1. The code around an edit, and the failure, then multiply that.
//!
//! A language's own mix-ups and rewrites have their weights in its `Idioms`.

// One token
pub const COMMONEST_MIX_UP: f64 = 10.0;
pub const COMMON_MIX_UP: f64 = 6.0;
pub const USUAL_MIX_UP: f64 = 4.0;
pub const RARE_MIX_UP: f64 = 2.0;
pub const RAREST_MIX_UP: f64 = 1.0;
pub const LOOP_LABEL: f64 = 10.0;
pub const SIZE_PLUS_ONE: f64 = 5.0;
pub const SIZE_MULTIPLIED: f64 = 2.0;
pub const SIZE_ROOMY: f64 = 3.0;
pub const NEXT_NUMBER: f64 = 5.0;
pub const ZERO_OR_NEGATED: f64 = 2.0;
pub const ONE_OR_DOUBLED: f64 = 1.0;
pub const HUNDRED: f64 = 0.5;
pub const SMALL_NUMBER: f64 = 0.2;
pub const BALANCED_DIRECTIONS: f64 = 100.0;
pub const OTHER_DIRECTION: f64 = 0.1;
pub const NAME_FOR_NUMBER: f64 = 0.5;
pub const NAME_FOR_SMALL_NUMBER: f64 = 0.15;
pub const OTHER_CHARACTER: f64 = 3.0;
pub const NUMBER_FOR_NAME: f64 = 0.3;
pub const NAME_USED_ONCE: f64 = 0.1;
pub const RESPELT_NAME: f64 = 5.0;
pub const LIBRARY_NAME: f64 = 0.02;
pub const UNLIKE_NAME: f64 = 0.2;
pub const TWIN_NAME: f64 = 4.0;
pub const OTHER_NAME: f64 = 1.0;

// Bounds and indexes
pub const BOUND_BY_ONE: f64 = 1.0;
pub const NUMBER_BY_ONE: f64 = 2.5;
pub const ELEMENT_BY_ONE: f64 = 0.2;
pub const FACTOR_BY_ONE: f64 = 0.5;
pub const WRAPPED_ROUND: f64 = 5.0;
pub const DOUBLED_VALUE: f64 = 0.4;
pub const MIRRORED_INDEX: f64 = 0.8;
pub const UNMIRRORED_INDEX: f64 = 2.0;
pub const NEW_INCREMENT: f64 = 0.3;
pub const INCREMENT_IN_INDEX: f64 = 4.0;
pub const INCREMENT_IN_CALL: f64 = 1.0;

// Calls
pub const RETURNED_RESULT: f64 = 2.0;
pub const RESULT_INTO_ARGUMENT: f64 = 6.0;
pub const RESULT_INTO_VARIABLE: f64 = 1.0;
pub const REVERSED_LOOP: f64 = 8.0;
pub const REVERSED_SORT: f64 = 5.0;

// Conditions
pub const NEGATED_TEST: f64 = 4.0;
pub const DROPPED_TEST: f64 = 1.0;
pub const SWAPPED_TESTS: f64 = 0.5;
pub const TEST_OF_SIBLING: f64 = 2.0;
pub const TEST_FROM_ELSEWHERE: f64 = 0.15;
pub const TOGGLED_FLAG: f64 = 30.0;
pub const JOINED_IFS: f64 = 2.0;
pub const TEST_OF_NEAR_CELL: f64 = 2.0;
pub const TEST_OF_FAR_CELL: f64 = 0.5;

// Copies
pub const BY_REFERENCE: f64 = 5.0;
pub const COPIED_LIST: f64 = 4.0;
pub const COPIED_VALUE: f64 = 0.7;
pub const UNSHARED_ROWS: f64 = 30.0;

// Parts that are taken out
pub const COMPOUND_ASSIGNMENT: f64 = 5.0;
pub const DROPPED_SIGN_OR_ELSE: f64 = 2.0;
pub const DROPPED_CLAMP: f64 = 4.0;
pub const DROPPED_ONE: f64 = 8.0;
pub const DROPPED_OPERAND: f64 = 1.0;
pub const DROPPED_PREFIX: f64 = 4.0;
pub const UNSHARED_VARIABLE: f64 = 10.0;

// Swaps
pub const SWAPPED_INDEXES: f64 = 6.0;
pub const SWAPPED_ITEMS: f64 = 2.0;
pub const SWAPPED_OPERANDS: f64 = 1.5;
pub const OTHER_CELL: f64 = 1.5;

// Strings
pub const STRING_FORMAT: f64 = 1.5;
pub const STRING_SPACING: f64 = 2.0;
pub const STRING_PER_LIKENESS: f64 = 30.0;
pub const STRING_RESPELT: f64 = 2.0;
pub const ALL_STRINGS_RESPELT: f64 = 60.0;
pub const SCANNED_ADDRESSES: f64 = 40.0;

// Statements that are deleted or moved
pub const DELETED_JUMP: f64 = 3.0;
pub const DELETED_SHORT: f64 = 1.0;
pub const MOVED_NEARBY: f64 = 0.3;
pub const DELETED_LONG: f64 = 0.3;
pub const MOVED_PAST_BRACE: f64 = 5.0;
pub const MOVED_IN_BLOCK: f64 = 3.0;
pub const MOVED_TO_START: f64 = 4.0;
pub const MOVED_BESIDE_LOOP: f64 = 3.0;
pub const MOVED_TO_OTHER_BLOCK: f64 = 0.2;

// Statements that are added
pub const ADDED_STEP: f64 = 0.7;
pub const BREAK_IN_CASE: f64 = 50.0;
pub const ADDED_EXIT: f64 = 6.0;
pub const ADDED_CONTINUE: f64 = 3.0;
pub const RETURN_IN_LOOP: f64 = 1.0;
pub const ADDED_CALL: f64 = 0.7;
pub const ONLY_CALL: f64 = 5.0;
pub const ADDED_BASE_CASE: f64 = 3.0;
/// By how alike the place that it comes from is to its new one.
pub const COPIED_STATEMENT: [f64; 3] = [0.25, 2.0, 8.0];

// Types, and code that is suspicious by itself
pub const ONE_WIDENED: f64 = 3.0;
pub const ALL_WIDENED: f64 = 20.0;
/// Factors on those two, for a longer integer and for a fraction.
pub const WIDER_TYPES: [f64; 2] = [1.0, 0.3];
pub const LINT: f64 = 60.0;
