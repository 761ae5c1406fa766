export declare const enum stage {
    vertex = 1,
    fragment = 2
}
export declare const enum bufferUsage {
    copyDst = 8,
    uniform = 64,
    storage = 128
}
export declare const enum textureUsage {
    copyDst = 2,
    textureBinding = 4
}
