// Syntax errors list the expected tokens in the order in which this file first mentions them.
grammar SimpleLanguage;

program : function+ EOF ;

function : 'function' name=IDENTIFIER '(' (parameters+=IDENTIFIER (',' parameters+=IDENTIFIER)*)? ')' block ;

block : '{' statement* '}' ;

statement
    : 'break' ';'                                                     # Break
    | 'continue' ';'                                                  # Continue
    | 'debugger' ';'                                                  # Debugger
    | 'while' '(' expression ')' block                                # While
    | 'if' '(' expression ')' then=block ('else' otherwise=block)?    # If
    | 'return' expression? ';'                                        # Return
    | expression ';'                                                  # Evaluate
    ;

suffix
    : '(' (expression (',' expression)*)? ')'    # Call
    | '=' expression                             # Assign
    | '.' IDENTIFIER                             # Field
    | '[' expression ']'                         # Index
    ;

// Each level is a flat list of operands, so that a long sum does not make a deep parse tree.
expression : conjunction ('||' conjunction)* ;
conjunction : comparison ('&&' comparison)* ;
comparison : sum (OP_COMPARE sum)? ;
sum : product (OP_ADD product)* ;
product : factor (OP_MUL factor)* ;

factor
    : IDENTIFIER suffix*    # Name
    | STRING_LITERAL        # Text
    | NUMERIC_LITERAL       # Number
    | '(' expression ')'    # Group
    ;

// What a prompt takes.
input : (function | statement)* EOF ;

OP_COMPARE : [<>] '='? | [=!] '=' ;
OP_ADD : [+\-] ;
OP_MUL : [*/] ;
IDENTIFIER : [a-zA-Z_$] [a-zA-Z_$0-9]* ;
STRING_LITERAL : '"' ~["\r\n]* '"' ;
NUMERIC_LITERAL : '0' | [1-9] [0-9]* ;

// A byte order mark is white space, which it has to be when files were joined.
SPACE : [ \t\f\r\n\uFEFF]+ -> skip ;
LINE_COMMENT : '//' ~[\r\n]* -> skip ;
BLOCK_COMMENT : '/*' .*? '*/' -> skip ;
