/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
export declare function canonicalJson(value: unknown): string;
export declare function sha256(data: string | Uint8Array): string;
export declare function identityOf(value: unknown): string;
/** A document with its identity, which covers all of its other fields. */
export declare function sealed<T extends object>(body: T): T & {
    id: string;
};
