/** Whether the condition of an #if holds, once its macros are expanded. A name that is left counts as 0. */
export declare function holds(condition: string): boolean;
