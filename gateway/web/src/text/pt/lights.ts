export const lights = { title: 'lights' };
