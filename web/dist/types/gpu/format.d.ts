/** The default export of a module from `mote compile`, or of motefx/gpu/PRESET. */
export interface CompiledEffect {
    /** The version of the module's format. */
    readonly format: 1;
    readonly name: string;
    /** It was compiled for a 3D world. */
    readonly is3D: boolean;
    /** The names of its parameters, and their defaults. */
    readonly parameters: Readonly<Record<string, number>>;
    /** It plays until it is stopped. */
    readonly endless: boolean;
    /** It lies on the screen, whatever the camera. */
    readonly screen?: boolean;
}
